import { ensureBuilt } from './lib/prepare.js';
import { run } from './lib/workspace.js';

ensureBuilt();
process.exitCode = run('node', ['apps/bench/src/bench.js', ...process.argv.slice(2)]).status ?? 1;

import { ensureInstalled } from './lib/prepare.js';
import { run } from './lib/workspace.js';

ensureInstalled();
if (run('node', ['apps/api/scripts/reference.js']).status !== 0) process.exit(1);
process.exitCode = run('prettier', ['--write', '--log-level=warn', 'docs']).status ?? 1;

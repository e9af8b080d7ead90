import { ensureInstalled } from './lib/prepare.js';
import { run } from './lib/workspace.js';

ensureInstalled();
process.exitCode = run('prettier', ['--write', '--log-level=warn', '.', '!pnpm-lock.yaml']).status ?? 1;

import { install } from './lib/prepare.js';
import { run } from './lib/workspace.js';

install();
process.exitCode = run('prettier', ['--write', '--log-level=warn', '.', '!pnpm-lock.yaml']).status ?? 1;

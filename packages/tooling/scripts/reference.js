import { install } from './lib/prepare.js';
import { run } from './lib/workspace.js';

install();
process.exitCode =
  run('node', ['apps/api/scripts/reference.js']).status ||
  (run('prettier', ['--write', '--log-level=warn', 'docs']).status ?? 1);

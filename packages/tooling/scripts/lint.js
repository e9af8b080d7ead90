import { install } from './lib/prepare.js';
import { fail, run } from './lib/workspace.js';

const presets = 'packages/tooling/presets';

/** @type {[program: string, ...args: string[]][]} */
const checks = [
  ['prettier', '--check', '.', '!pnpm-lock.yaml'],
  ['eslint', '--config', `${presets}/eslint.js`, '--max-warnings=0', '.'],
  ['turbo', 'run', 'typecheck', '--continue', '--output-logs=errors-only'],
  ['depcruise', '--config', `${presets}/import-rules.js`, 'apps', 'packages'],
  ['knip', '--config', `${presets}/knip.json`],
];

install();
const failed = checks.filter(([program, ...args]) => {
  console.error(`\n> ${program} ${args.join(' ')}`);
  return run(program, args).status !== 0;
});
if (failed.length > 0) fail(`\nFailed: ${failed.map(([program]) => program).join(', ')}`);

import { availableParallelism } from 'node:os';
import { ensureInstalled } from './lib/prepare.js';
import { fail, runBuffered } from './lib/workspace.js';

const presets = 'packages/tooling/presets';

/** The slowest checks come first, so that the quick ones fill the time while they run. */
const pending = [
  { program: 'eslint', args: ['--config', `${presets}/eslint.js`, '--max-warnings=0', '.'] },
  { program: 'turbo', args: ['run', 'typecheck', '--continue', '--output-logs=errors-only'] },
  { program: 'prettier', args: ['--check', '.', '!pnpm-lock.yaml'] },
  { program: 'depcruise', args: ['--config', `${presets}/import-rules.js`, 'apps', 'packages'] },
  { program: 'knip', args: ['--config', `${presets}/knip.json`] },
];

/** @type {string[]} */
const failed = [];

/** @returns {Promise<void>} */
async function runPendingChecks() {
  for (let check = pending.shift(); check; check = pending.shift()) {
    const { program, args } = check;
    const { succeeded, output } = await runBuffered(program, args);
    console.error(`\n> ${program} ${args.join(' ')}\n${output}`);
    if (!succeeded) failed.push(program);
  }
}

ensureInstalled();
await Promise.all(Array.from({ length: availableParallelism() }, runPendingChecks));
if (failed.length > 0) fail(`\nFailed: ${failed.join(', ')}`);

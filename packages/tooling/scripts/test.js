import { ensureBuilt } from './lib/prepare.js';
import { fail, run } from './lib/workspace.js';
import { describeMissing, programNames } from '../testing/programs.js';

/**
 * @param {string[]} turboOptions
 * @returns {boolean} whether the tests passed
 */
function runTests(turboOptions) {
  return run('turbo', ['run', 'test', '--continue', ...turboOptions]).status === 0;
}

ensureBuilt();
const missing = describeMissing(programNames);
if (missing && process.env.REQUIRE_PROGRAMS) fail(`The tests need ${missing}.`);

// The small packages run one by one beside the API. The browser tests have timeouts, so they get the machine alone.
const unitTestsPassed = runTests(['--filter=!@postern/e2e', '--concurrency=2']);
const browserTestsPassed = runTests(['--filter=@postern/e2e']);

if (missing) console.error(`\nSome tests were left out, and are named above. They need ${missing}.`);
if (!unitTestsPassed || !browserTestsPassed) fail('Tests failed: see the output above.');

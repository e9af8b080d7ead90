import { ensureBuilt } from './lib/prepare.js';
import { fail, run } from './lib/workspace.js';

ensureBuilt();

// These are imported late, because they need the dependencies that `ensureBuilt` installs.
const { chromiumInstallHint, findChromium, installChromium } = await import('../testing/chromium.js');
const { findPostgres, postgresWarning } = await import('../testing/postgres.js');

const chromium = findChromium() ?? installChromium();

/**
 * @param {string[]} turboOptions
 * @returns {boolean} whether the tests passed
 */
function runTests(turboOptions) {
  const args = ['run', 'test', '--continue', ...turboOptions];
  return run('turbo', args, { env: { CHROMIUM_PATH: chromium } }).status === 0;
}

// The small packages run one by one beside the API. The browser tests have timeouts, so they get the machine alone.
const unitTestsPassed = runTests(['--filter=!@postern/e2e', '--concurrency=2']);
const browserTestsPassed = chromium !== undefined && runTests(['--filter=@postern/e2e']);

if (!findPostgres()) console.error(postgresWarning('its binaries were not found'));
if (!chromium)
  fail(`The browser tests did not run: there is no Chromium. To get it: ${chromiumInstallHint()}`);
if (!unitTestsPassed || !browserTestsPassed) fail('Tests failed: see the output above.');

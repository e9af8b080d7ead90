import { build } from './lib/prepare.js';
import { fail, run } from './lib/workspace.js';

build();

// Imported only now: they need what the line above installs.
const { chromiumFix, findChromium, getChromium } = await import('../testing/chromium.js');
const { findPostgres, postgresWarning } = await import('../testing/postgres.js');

const chromium = findChromium() ?? getChromium();
const tests = run(
  'turbo',
  ['run', 'test', '--continue', '--concurrency=1', ...(chromium ? [] : ['--filter=!@postern/e2e'])],
  { env: { CHROMIUM_PATH: chromium } },
);

if (!findPostgres()) console.error(postgresWarning('its binaries were not found'));
if (!chromium) fail(`The browser tests did not run: there is no Chromium. To get it: ${chromiumFix()}`);
if (tests.status !== 0) fail('Tests failed: see the output above.');

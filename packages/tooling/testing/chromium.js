import { existsSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { runToStderr } from '../scripts/lib/workspace.js';
import { isRoot, findOnPath } from './programs.js';

const canUseApt = isRoot && findOnPath('apt-get').length > 0;

const fullBrowsers = ['chromium', 'chromium-browser', 'google-chrome'];
const headlessShell = 'chromium-headless-shell';

/**
 * @param {string[]} names programs to look for on the PATH, best first
 * @returns {string | undefined}
 */
function findFirstInstalled(names) {
  const paths = [process.env.CHROMIUM_PATH, ...names.flatMap(findOnPath), chromium.executablePath()];
  return paths.find((path) => path && existsSync(path));
}

/**
 * Prefers the headless shell, which has the same engine without windows and menus, and so opens a tab sooner.
 * @returns {string | undefined} the path of a Chromium that the browser tests can drive
 */
export function findChromium() {
  return findFirstInstalled([headlessShell, ...fullBrowsers]);
}

/** @returns {string} the end of a sentence that tells the user how to get Chromium */
export function chromiumInstallHint() {
  const download = 'npx pnpm --filter @postern/tooling exec playwright-core install chromium';
  return `run "${canUseApt ? 'apt-get update && apt-get install -y chromium' : download}", or set CHROMIUM_PATH.`;
}

/** @returns {string | undefined} the path of the Chromium that was installed */
export function installChromium() {
  if (canUseApt) {
    console.error("Chromium was not found. Installing Debian's package...");
    runToStderr('apt-get', ['update']);
    runToStderr('apt-get', ['install', '-y', '--no-install-recommends', 'chromium']);
  } else {
    console.error("Chromium was not found. Downloading Playwright's build...");
    runToStderr('playwright-core', ['install', '--no-shell', 'chromium']);
  }
  return findChromium();
}

/** Tests send this user agent, because the site counts headless Chromium's own as a bot. */
export const ordinaryUserAgent =
  'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36';

/**
 * @param {string} [executablePath] by default a full browser if there is one, so that benchmarks measure what visitors run
 * @returns {import('playwright-core').LaunchOptions}
 */
export function launchOptions(executablePath = findFirstInstalled([...fullBrowsers, headlessShell])) {
  return { executablePath, args: ['--disable-gpu', '--disable-quic'] };
}

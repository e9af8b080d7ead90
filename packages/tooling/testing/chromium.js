import { existsSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { runAside } from '../scripts/lib/workspace.js';
import { isRoot, onPath } from './programs.js';

const useApt = isRoot && onPath('apt-get').length > 0;

/** @returns {string | undefined} the path of a Chromium that the browser tests can drive */
export function findChromium() {
  return [
    process.env.CHROMIUM_PATH,
    ...['chromium', 'chromium-browser', 'google-chrome'].flatMap(onPath),
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));
}

/** @returns {string} */
export function chromiumFix() {
  const download = 'npx pnpm --filter @postern/tooling exec playwright-core install chromium';
  return `run "${useApt ? 'apt-get update && apt-get install -y chromium' : download}", or set CHROMIUM_PATH.`;
}

/** @returns {string | undefined} the path of the Chromium that was installed */
export function getChromium() {
  if (useApt) {
    console.error("Chromium was not found. Installing Debian's package...");
    runAside('apt-get', ['update']);
    runAside('apt-get', ['install', '-y', '--no-install-recommends', 'chromium']);
  } else {
    console.error("Chromium was not found. Downloading Playwright's build...");
    runAside('playwright-core', ['install', '--no-shell', 'chromium']);
  }
  return findChromium();
}

/** Headless Chromium's own user agent is counted as a bot's. */
export const ordinaryUserAgent =
  'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36';

/** @returns {import('playwright-core').LaunchOptions} */
export function launchOptions() {
  return { executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] };
}

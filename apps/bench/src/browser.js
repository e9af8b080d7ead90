import { launchOptions } from '@postern/tooling/testing/chromium';
import { pageWeight, weightBudget } from '@postern/tooling/testing/page-weight';
import { isRoot } from '@postern/tooling/testing/programs';
import { launch } from 'chrome-launcher';
import lighthouse from 'lighthouse';
import { chromium } from 'playwright-core';
import { importPosts } from './blog.js';
import { withServer } from './server.js';
import { median } from './timing.js';

const categories = ['performance', 'accessibility', 'best-practices', 'seo'];
const runsPerPage = 5;

/** @returns {Promise<import('./figures.js').Figure[]>} */
export async function measureWeight() {
  const browser = await chromium.launch(launchOptions());
  const bytes = await withServer({}, async ({ url }) => pageWeight(await browser.newPage(), url)).finally(
    () => browser.close(),
  );
  return /** @type {const} */ ([
    { part: 'scripts', name: 'JavaScript that the home page loads' },
    { part: 'total', name: 'Everything that the home page loads' },
  ]).map(({ part, name }) => ({
    name,
    measured: `${(bytes[part] / 1000).toFixed(1)} kB`,
    target: `${weightBudget[part] / 1000} kB or less`,
    isMet: bytes[part] <= weightBudget[part],
  }));
}

/**
 * @param {string} url
 * @param {number} port
 * @returns {Promise<import('./figures.js').Figure>}
 */
async function auditPage(url, port) {
  /** @type {import('lighthouse').Result[]} */
  const reports = [];
  let failedRuns = 0;
  while (reports.length < runsPerPage) {
    const result = await lighthouse(url, {
      port,
      onlyCategories: categories,
      disableFullPageScreenshot: true,
    });
    if (result && !result.lhr.runtimeError) {
      reports.push(result.lhr);
      continue;
    }
    // Chromium now and then records a trace that Lighthouse cannot read. Such a run has no score to keep.
    const failure = `Lighthouse could not audit ${url}: ${result?.lhr.runtimeError?.message}`;
    if (++failedRuns === runsPerPage) throw new Error(failure);
    console.error(failure);
  }
  /** @type {(id: string) => number[]} */
  const listValues = (id) => reports.map(({ audits }) => audits[id]?.numericValue ?? NaN);
  const scores = categories.map((id) =>
    Math.round(100 * median(reports.map((report) => report.categories[id]?.score ?? 0))),
  );
  const shift = Math.max(...listValues('cumulative-layout-shift'));
  const largestPaintMs = Math.round(median(listValues('largest-contentful-paint')));
  const blockingMs = Math.round(median(listValues('total-blocking-time')));
  return {
    name: `Lighthouse, mobile, ${new URL(url).pathname}`,
    measured: `${scores.join(', ')}; shift ${shift} (LCP ${largestPaintMs} ms, TBT ${blockingMs} ms)`,
    target: '100 in all four; shift 0',
    isMet: scores.every((score) => score === 100) && shift === 0,
  };
}

/** @returns {Promise<import('./figures.js').Figure[]>} */
export async function measureLighthouse() {
  // Chromium is started the way Lighthouse's own command starts it, because Playwright would add scripts to every page.
  const { executablePath, args = [] } = launchOptions();
  const chromeFlags = ['--headless', ...args, ...(isRoot ? ['--no-sandbox'] : [])];
  const browser = await launch({ chromePath: executablePath, chromeFlags });
  return withServer({}, async (postern) => {
    const { url } = postern;
    await importPosts(postern, 12);
    const figures = [];
    for (const path of ['/', '/services/api-penetration-testing', '/contact', '/blog', '/blog/sample-1']) {
      figures.push(await auditPage(url + path, browser.port));
    }
    return figures;
  }).finally(() => browser.kill());
}

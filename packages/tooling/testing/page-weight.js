/** The home page may transfer at most this many bytes, after compression. */
export const weightBudget = { scripts: 100_000, total: 250_000 };

/**
 * Measures the bytes that a first visit downloads, when the visitor scrolls to the end of the page.
 * @param {import('playwright-core').Page} page a tab with an empty cache
 * @param {string} url
 * @returns {Promise<{ scripts: number, total: number }>}
 */
export async function pageWeight(page, url) {
  /** @type {import('playwright-core').Request[]} */
  const requests = [];
  page.on('requestfinished', (request) => requests.push(request));
  await page.goto(url);
  await page.locator('footer').scrollIntoViewIfNeeded();
  await page.waitForLoadState('networkidle');

  const weight = { scripts: 0, total: 0 };
  for (const request of requests) {
    const { responseBodySize } = await request.sizes();
    weight.total += responseBodySize;
    if (request.resourceType() === 'script') weight.scripts += responseBodySize;
  }
  return weight;
}

import { readFileSync } from 'node:fs';

// The minified build is half the size, and every checked page has to parse it.
const source = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');

/** Lists the accessibility violations that axe finds on the page in its present state, in both color schemes. */
export async function findViolations(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${source}; undefined`);
  const found = [];
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const results = await page.evaluate(() =>
      axe
        .run({ resultTypes: ['violations'], preload: false })
        .then(({ violations }) => violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)),
    );
    found.push(...results.map((violation) => `${page.url()} ${colorScheme} ${violation}`));
  }
  return found;
}

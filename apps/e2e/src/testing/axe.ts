import { source } from 'axe-core';

/** Lists the accessibility violations that axe finds on the page in its present state, in both color schemes. */
export async function findViolations(page) {
  await page.evaluate(source);
  const found = [];
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const results = await page.evaluate(() => axe.run({ resultTypes: ['violations'], preload: false }));
    for (const { id, nodes } of results.violations)
      found.push(`${page.url()} ${colorScheme} ${id}: ${nodes[0].html}`);
  }
  return found;
}

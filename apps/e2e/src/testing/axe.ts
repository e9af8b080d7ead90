import { source } from 'axe-core';

/** The dark scheme changes only colors, so only the rules that read colors run a second time. */
const optionsByScheme = { light: {}, dark: { runOnly: ['color-contrast', 'link-in-text-block'] } };

/** Lists the accessibility violations that axe finds on the page in its present state, in both color schemes. */
export async function findViolations(page) {
  await page.evaluate(source);
  const found = [];
  for (const [colorScheme, schemeOptions] of Object.entries(optionsByScheme)) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const results = await page.evaluate((options) => axe.run(options), {
      ...schemeOptions,
      resultTypes: ['violations'],
      preload: false,
    });
    for (const { id, nodes } of results.violations)
      found.push(`${page.url()} ${colorScheme} ${id}: ${nodes[0].html}`);
  }
  return found;
}

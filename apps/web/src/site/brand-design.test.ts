import { wcagContrast } from 'culori';
import fc from 'fast-check';
import { accented, black, dark, inverse, light } from '../ui/palette';
import { deriveColors, designBrand } from './brand-design';

const anyColor = fc.integer({ min: 0, max: 0xffffff }).map((n) => `#${n.toString(16).padStart(6, '0')}`);
const extremes = ['#000000', '#ffffff', '#808080', '#ffff00', '#00ffff', '#0000ff', '#ff0000', '#00ff00'];

/** Lists each pair of colors that meet on a page, with the contrast that WCAG asks of it at level AA. */
function pairsOf(color) {
  const derived = deriveColors(color);
  const schemes = [
    { ...light, ...derived.light },
    ...[dark, inverse, black].map((palette) => ({ ...palette, ...derived.dark })),
  ];
  const band = { ...accented, ...derived.accented };
  const meet = (palette, texts, grounds, needed = 4.5) =>
    texts.flatMap((text) =>
      grounds.map((ground) => ({ text, ground, needed, is: wcagContrast(palette[text], palette[ground]) })),
    );
  return [
    ...schemes.flatMap((scheme) => [
      ...meet(scheme, ['accent', 'accentStrong'], ['paper', 'raised', 'sunken', 'accentWash']),
      ...meet(scheme, ['ink', 'muted'], ['accentWash']),
      ...meet(scheme, ['onAccent'], ['accent', 'accentStrong']),
    ]),
    ...meet(band, ['ink', 'muted'], ['paper', 'sunken']),
    ...meet(band, ['onAccent'], ['accent', 'accentStrong']),
    ...meet(band, ['controlEdge', 'accent'], ['paper'], 3),
  ];
}

test('any brand color gives AA contrast in both schemes and in the closing band', () => {
  fc.assert(
    fc.property(anyColor, (color) => {
      expect(pairsOf(color).filter(({ is, needed }) => is < needed)).toEqual([]);
    }),
    { seed: 1, numRuns: 500, examples: extremes.map((color) => [color]) },
  );
});

test('a color that already reads well is kept as it is', () => {
  expect(deriveColors('#1a5fb4').light.accent).toBe('#1a5fb4');
  expect(deriveColors('#7fd1ff').dark.accent).toBe('#7fd1ff');
});

test('the severity colors do not follow the brand', () => {
  const { styles } = designBrand('#1a5fb4', '');
  expect(styles).toContain('--brand-light-accent:#1a5fb4');
  expect(styles).not.toMatch(/danger|severe|caution|calm/);
});

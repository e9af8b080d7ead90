import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import subsetFont from 'subset-font';
import { root } from './vite-config.js';

const require = createRequire(import.meta.url);

/** @type {(first: number, last: number) => string} */
const characterRange = (first, last) =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, index) => first + index));

const punctuation = '‘’“”–—…•·©§€';
const ascii = characterRange(0x20, 0x7e) + punctuation;
export const latin = ascii + characterRange(0xa0, 0xff);

/** Each font keeps only the weights and letters that the site uses. A browser takes others from a system font. */
const faces = {
  serif: { file: 'newsreader/files/newsreader-latin-opsz', letters: latin, axes: { opsz: 36, wght: 430 } },
  sans: {
    file: 'instrument-sans/files/instrument-sans-latin-wght',
    letters: latin,
    axes: { wght: { min: 400, max: 600 } },
  },
  mono: { file: 'jetbrains-mono/files/jetbrains-mono-latin-wght', letters: ascii, axes: { wght: 430 } },
};

/**
 * @param {keyof typeof faces} name
 * @param {'woff2' | 'sfnt'} targetFormat
 * @returns {Promise<Buffer>}
 */
export async function loadFontSubset(name, targetFormat) {
  const { file, letters, axes } = faces[name];
  const source = await readFile(require.resolve(`@fontsource-variable/${file}-normal.woff2`));
  // `noLayoutClosure` drops the alternate glyphs and ligatures, which the site uses only in the sans font.
  const options = { targetFormat, variationAxes: axes, noLayoutClosure: name !== 'sans' };
  return subsetFont(source, letters, options);
}

/** @returns {Promise<void>} */
export async function writeFonts() {
  const folder = join(root, '.generated');
  await mkdir(folder, { recursive: true });
  for (const name of /** @type {(keyof typeof faces)[]} */ (Object.keys(faces))) {
    await writeFile(join(folder, `${name}.woff2`), await loadFontSubset(name, 'woff2'));
  }
}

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
const latin = ascii + characterRange(0xa0, 0xff);

/**
 * @typedef {object} Face
 * @property {string} file
 * @property {string} letters
 * @property {Record<string, number | { min: number, max: number }>} axes
 * @property {boolean} [hasLigatures] keeps the ligatures and alternate glyphs
 */

/** Each font keeps only the weights and letters that the site uses. A browser takes others from a system font. */
const faces = {
  serif: { file: 'newsreader/files/newsreader-latin-opsz', letters: latin, axes: { opsz: 36, wght: 430 } },
  sans: {
    file: 'instrument-sans/files/instrument-sans-latin-wght',
    letters: latin,
    axes: { wght: { min: 400, max: 600 } },
    hasLigatures: true,
  },
  mono: { file: 'jetbrains-mono/files/jetbrains-mono-latin-wght', letters: ascii, axes: { wght: 430 } },
};

/**
 * @param {Face} face
 * @param {'woff2' | 'sfnt'} targetFormat
 * @returns {Promise<Buffer>}
 */
async function loadFontSubset({ file, letters, axes, hasLigatures = false }, targetFormat) {
  const source = await readFile(require.resolve(`@fontsource-variable/${file}-normal.woff2`));
  const options = { targetFormat, variationAxes: axes, noLayoutClosure: !hasLigatures };
  return subsetFont(source, letters, options);
}

const cardLetters = characterRange(0x20, 0x2dff) + characterRange(0xa640, 0xa7ff);
const noto = { file: 'noto-serif/files/noto-serif-latin-wght', axes: { wght: 400 } };

/** A family comes as one file for each script. Noto Serif has the letters that the site's own fonts lack. */
const cardFamilies = {
  serif: { face: faces.serif, scripts: ['latin', 'latin-ext', 'vietnamese'] },
  mono: { face: faces.mono, scripts: ['latin', 'latin-ext', 'vietnamese', 'greek', 'cyrillic'] },
  noto: { face: noto, scripts: ['latin-ext', 'greek', 'greek-ext', 'cyrillic', 'cyrillic-ext'] },
};

/**
 * A server may have no system fonts, so the social cards' fonts keep every letter.
 * @returns {Promise<{ name: string, base64: string }[]>} each is named after its family and its script
 */
export function loadCardFonts() {
  const fonts = Object.entries(cardFamilies).flatMap(([family, { face, scripts }]) =>
    scripts.map(async (script) => {
      const file = face.file.replace('-latin-', `-${script}-`);
      const font = await loadFontSubset({ file, letters: cardLetters, axes: face.axes }, 'sfnt');
      return { name: `${family}-${script}`, base64: font.toString('base64') };
    }),
  );
  return Promise.all(fonts);
}

/** @returns {Promise<void>} */
export async function writeFonts() {
  const folder = join(root, '.generated');
  await mkdir(folder, { recursive: true });
  for (const [name, face] of Object.entries(faces)) {
    await writeFile(join(folder, `${name}.woff2`), await loadFontSubset(face, 'woff2'));
  }
}

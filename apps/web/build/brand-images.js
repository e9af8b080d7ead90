import { readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { createElement as element } from 'react';
import satori from 'satori';
import sharp from 'sharp';
import { runnerImport } from 'vite';
import { cutFont } from './fonts.js';
import { root } from './vite-config.js';

const require = createRequire(import.meta.url);

/**
 * An ICO file is a 22-byte directory in front of a PNG.
 * @param {Buffer} png
 * @param {number} size
 * @returns {Buffer}
 */
function icon(png, size) {
  const directory = Buffer.from([0, 0, 1, 0, 1, 0, size, size, 0, 0, 1, 0, 32, 0, 0, 0, 0, 0, 22, 0, 0, 0]);
  directory.writeUInt32LE(png.length, 14);
  return Buffer.concat([directory, png]);
}

/**
 * @param {Buffer} logo
 * @param {typeof import('../src/ui/palette').light} colors
 * @returns {Promise<Buffer>}
 */
async function socialCard(logo, { paper, ink, muted }) {
  /** @type {{ module: typeof import('@postern/content/home') }} */
  const { module } = await runnerImport(require.resolve('@postern/content/home'));
  const { eyebrow, headline } = module.home.hero;
  const frame = { width: '100%', height: '100%', padding: 80, background: paper, color: ink };
  const footer = {
    fontFamily: 'mono',
    fontSize: 26,
    color: muted,
    borderTop: `2px solid ${ink}`,
    paddingTop: 24,
  };
  const card = element(
    'div',
    { style: { ...frame, display: 'flex', flexDirection: 'column', justifyContent: 'space-between' } },
    element('img', { src: `data:image/svg+xml;base64,${logo.toString('base64')}`, width: 88, height: 88 }),
    element(
      'div',
      { style: { fontFamily: 'serif', fontSize: 104, lineHeight: 1, letterSpacing: -2 } },
      headline,
    ),
    element('div', { style: footer }, eyebrow.toUpperCase()),
  );
  const fonts = [
    { name: 'serif', data: await cutFont('serif', 'sfnt') },
    { name: 'mono', data: await cutFont('mono', 'sfnt') },
  ];
  return sharp(Buffer.from(await satori(card, { width: 1200, height: 630, fonts })))
    .png({ palette: true })
    .toBuffer();
}

/**
 * Makes every other image of the brand from `public/logo.svg`.
 * @param {string} folder
 * @returns {Promise<void>}
 */
export async function writeBrandImages(folder) {
  const logo = await readFile(join(root, 'public/logo.svg'));
  /** @type {{ module: typeof import('../src/ui/palette') }} */
  const { module } = await runnerImport(join(root, 'src/ui/palette.ts'));
  const background = module.light.paper;
  /** @type {(size: number) => import('sharp').Sharp} */
  const square = (size) =>
    sharp(logo, { density: 600 }).resize(size, size, { fit: 'contain', background: '#0000' });
  const margin = { top: 30, right: 30, bottom: 30, left: 30, background };

  await writeFile(join(folder, 'favicon.ico'), icon(await square(32).png().toBuffer(), 32));
  await square(120).flatten({ background }).extend(margin).toFile(join(folder, 'apple-touch-icon.png'));
  await writeFile(join(folder, 'social-card.png'), await socialCard(logo, module.light));
}

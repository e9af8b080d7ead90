import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';
import { runnerImport } from 'vite';
import { root } from './vite-config.js';

/**
 * An ICO file is a 22-byte directory in front of a PNG.
 * @param {Buffer} png
 * @param {number} size
 * @returns {Buffer}
 */
function pngToIco(png, size) {
  const directory = Buffer.from([0, 0, 1, 0, 1, 0, size, size, 0, 0, 1, 0, 32, 0, 0, 0, 0, 0, 22, 0, 0, 0]);
  directory.writeUInt32LE(png.length, 14);
  return Buffer.concat([directory, png]);
}

/**
 * Makes the icons from `public/logo.svg`.
 * @param {string} folder
 * @returns {Promise<void>}
 */
export async function writeBrandImages(folder) {
  const logo = await readFile(join(root, 'public/logo.svg'));
  /** @type {{ module: typeof import('../src/ui/palette') }} */
  const { module } = await runnerImport(join(root, 'src/ui/palette.ts'));
  const background = module.light.paper;
  /** @type {(size: number) => import('sharp').Sharp} */
  const resizeLogo = (size) =>
    sharp(logo, { density: 600 }).resize(size, size, { fit: 'contain', background: '#0000' });
  const margin = { top: 30, right: 30, bottom: 30, left: 30, background };

  await writeFile(join(folder, 'favicon.ico'), pngToIco(await resizeLogo(32).png().toBuffer(), 32));
  await resizeLogo(120).flatten({ background }).extend(margin).toFile(join(folder, 'apple-touch-icon.png'));
}

import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runnerImport } from 'vite';
import { loadCardFonts } from './fonts.js';
import { root } from './vite-config.js';

/** @type {(type: string, props: object) => object} */
const element = (type, props) => ({ type, props });

/**
 * Builds the design of the social cards, whose text, logo and color the server fills in.
 * @param {string} folder gets the file of the fonts
 * @returns {Promise<import('@postern/contracts/site').CardTemplate>}
 */
export async function cardTemplate(folder) {
  /** @type {{ module: typeof import('../src/ui/palette') }} */
  const { module } = await runnerImport(join(root, 'src/ui/palette.ts'));
  const { paper, ink, muted } = module.light;
  const fonts = await loadCardFonts();
  /** @type {(family: string) => string} */
  const listFonts = (family) =>
    fonts
      .map(({ name }) => name)
      .filter((name) => name.startsWith(family) || name.startsWith('noto'))
      .join(', ');
  const frame = {
    boxSizing: 'border-box',
    width: '100%',
    height: '100%',
    padding: 80,
    background: paper,
    color: ink,
  };
  const layout = element('div', {
    style: { ...frame, display: 'flex', flexDirection: 'column', justifyContent: 'space-between' },
    children: [
      element('img', { src: '{logo}', width: '{logoWidth}', height: '{logoHeight}' }),
      element('div', {
        style: {
          display: 'block',
          lineClamp: 5,
          wordBreak: 'break-word',
          fontFamily: listFonts('serif'),
          fontSize: '{size}',
          lineHeight: 1.04,
          letterSpacing: -1.5,
        },
        children: '{headline}',
      }),
      element('div', {
        style: {
          fontFamily: listFonts('mono'),
          fontSize: 26,
          color: muted,
          borderTopWidth: 4,
          borderTopStyle: 'solid',
          borderTopColor: '{accent}',
          paddingTop: 24,
        },
        children: '{footer}',
      }),
    ],
  });
  const file = join(folder, 'card-fonts.json');
  await writeFile(file, JSON.stringify(fonts));
  return { layout: JSON.stringify(layout), fontsUrl: pathToFileURL(file).href };
}

import { globalStyle } from '@vanilla-extract/css';
import { color } from './theme.css';
import { font, motion, size, space } from './tokens';

globalStyle('*, ::before, ::after', { boxSizing: 'border-box', margin: 0 });

globalStyle('html', {
  background: color.paper,
  WebkitTextSizeAdjust: '100%',
  scrollPaddingTop: `calc(${size.header} + ${space(4)})`,
  '@media': { print: { fontSize: '72%', background: 'none' } },
});

globalStyle('body', {
  color: color.ink,
  font: `400 1.0625rem/1.647 ${font.sans}`,
  overflowWrap: 'break-word',
  WebkitFontSmoothing: 'antialiased',
  // Without this, Linux rounds each letter to a whole pixel and the spacing turns uneven.
  textRendering: 'geometricPrecision',
});

globalStyle('h1, h2, h3, h4', { font: 'inherit', textWrap: 'balance', breakAfter: 'avoid' });
globalStyle('p', { textWrap: 'pretty' });
globalStyle('ul, ol', { padding: 0, listStyle: 'none' });
globalStyle('strong', { fontWeight: 600 });
globalStyle('code, pre', { fontFamily: font.mono, fontVariantLigatures: 'none' });
globalStyle('img, svg', { display: 'block', flex: 'none' });
globalStyle('table', { borderCollapse: 'collapse' });
globalStyle('button, input, select, textarea', { font: 'inherit', color: 'inherit' });
globalStyle('button', { padding: 0, border: 0, background: 'none', cursor: 'pointer' });
globalStyle('a', { color: 'inherit', textDecoration: 'none', transition: `color ${motion}` });
globalStyle('::selection', { background: color.accent, color: color.onAccent });
globalStyle(':focus-visible', { outline: `2px solid ${color.accent}`, outlineOffset: 3 });
globalStyle('[tabindex="-1"]:not([role]):focus', { outline: 'none' });

globalStyle('*, ::before, ::after', {
  '@media': {
    '(prefers-reduced-motion: reduce)': { animation: 'none !important', transition: 'none !important' },
  },
});

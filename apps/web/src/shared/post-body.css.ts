import { globalStyle, style, type GlobalStyleRule } from '@vanilla-extract/css';
import { tapTarget } from '../ui/mixins';
import { color, hairline, rule } from '../ui/theme.css';
import { fluid, font, size, space } from '../ui/tokens';

export const prose = style({ minWidth: 0, maxWidth: size.prose, overflowWrap: 'anywhere' });

const styleInProse = (selector: string, styles: GlobalStyleRule): void =>
  globalStyle(`${prose} ${selector}`, styles);

styleInProse('> * + *', { marginTop: space(5) });
styleInProse(
  ':is(blockquote, li, details, dd, figure, div) > * + :is(p, ul, ol, div, blockquote, figcaption)',
  {
    marginTop: space(3),
  },
);
styleInProse('h2', { font: `400 ${fluid(27, 34)}/1.15 ${font.serif}`, letterSpacing: '-0.015em' });
styleInProse('h3', { font: `400 ${fluid(22, 25)}/1.2 ${font.serif}` });
styleInProse(':is(h4, h5, h6, dt, summary, b)', { fontSize: 'inherit', fontWeight: 600 });
styleInProse('> * + h2', { marginTop: space(14) });
styleInProse('> * + :is(h3, h4, h5, h6)', { marginTop: space(9) });
styleInProse('> :is(h2, h3, h4) + *', { marginTop: space(3) });
styleInProse('a', { color: color.accent, textDecoration: 'underline 1px', textUnderlineOffset: '0.2em' });
styleInProse('a:hover', { color: color.accentStrong });
styleInProse(':is(ul, ol)', { paddingLeft: space(6), listStyle: 'revert' });
styleInProse('li + li', { marginTop: space(1.5) });
styleInProse('li::marker', { color: color.muted });
styleInProse('li.task', { listStyle: 'none' });
styleInProse('li.task input', {
  width: space(4),
  height: space(4),
  margin: space(0, 1, 0, -6),
  verticalAlign: '-0.12em',
});
styleInProse('dd', { paddingLeft: space(6) });
styleInProse('blockquote', { paddingLeft: space(5), borderLeft: rule, color: color.muted });
styleInProse('hr', { border: 0, borderTop: hairline, marginBlock: space(10) });
styleInProse(':is(img, video)', {
  display: 'inline-block',
  maxWidth: '100%',
  height: 'auto',
  verticalAlign: 'middle',
  outline: hairline,
  outlineOffset: -1,
});
styleInProse(':is(figcaption, caption)', { fontSize: '0.9375rem', color: color.muted, textAlign: 'left' });
styleInProse('summary', { paddingBlock: space(2), cursor: 'pointer' });
styleInProse('mark', { background: color.accentWash, color: 'inherit' });
styleInProse(':is(sup, sub)', { lineHeight: 0 });
styleInProse(':is(code, kbd, samp)', {
  padding: '0.1em 0.3em',
  background: color.sunken,
  fontFamily: font.mono,
  fontSize: '0.85em',
});
styleInProse('pre code', { padding: 0, background: 'none', fontSize: 'inherit' });

styleInProse('table', {
  width: '100%',
  fontSize: '0.9375rem',
  lineHeight: 1.5,
  overflowWrap: 'normal',
  fontVariantNumeric: 'tabular-nums',
});
styleInProse(':is(th, td)', {
  minWidth: '6rem',
  padding: space(2.5, 5, 2.5, 0),
  borderBottom: hairline,
  textAlign: 'left',
  verticalAlign: 'baseline',
});
styleInProse(':is(th, td) code', { whiteSpace: 'nowrap' });
styleInProse('th', { fontWeight: 600 });
styleInProse('thead th', { borderBottom: rule });
styleInProse('.align-center', { textAlign: 'center' });
styleInProse('.align-right', { textAlign: 'right' });

styleInProse('.footnotes', {
  marginTop: space(14),
  paddingTop: space(5),
  borderTop: rule,
  fontSize: '0.9375rem',
  color: color.muted,
});
styleInProse('.footnote-ref a', { paddingInline: '0.2em', fontWeight: 600 });

const syntaxColors = {
  [color.accent]: ['keyword', 'selector-tag', 'name', 'doctag', 'template-tag'],
  [color.success]: ['string', 'regexp', 'addition'],
  [color.calm]: ['title', 'section', 'attr', 'attribute', 'built_in', 'type', 'selector-class'],
  [color.caution]: ['number', 'literal', 'symbol', 'variable', 'meta', 'bullet'],
  [color.danger]: ['deletion'],
  [color.muted]: ['comment', 'quote'],
};
for (const [tokenColor, names] of Object.entries(syntaxColors))
  styleInProse(`:is(${names.map((name) => `.hljs-${name}`).join(', ')})`, { color: tokenColor });

/** A shadow at the right edge shows that the table scrolls. It is covered once the end is reached. */
export const tableScroller = style({
  overflowX: 'auto',
  background: `linear-gradient(${color.paper} 0 0) right / 2rem 100% no-repeat local, linear-gradient(to right, transparent, ${color.hairline}) right / 2rem 100% no-repeat scroll`,
});

export const codeBlock = style({ border: hairline, background: color.raised, breakInside: 'avoid' });

export const codeBlockHeader = style({
  ...tapTarget,
  justifyContent: 'space-between',
  paddingLeft: space(4),
  borderBottom: hairline,
});

export const copy = style({
  minHeight: size.target,
  paddingInline: space(4),
  cursor: 'pointer',
  ':hover': { color: color.accent },
  ':focus-visible': { outlineOffset: -2 },
  '@media': { '(scripting: none), print': { display: 'none' } },
});

export const code = style({
  overflowX: 'auto',
  padding: space(4),
  fontSize: '0.8125rem',
  lineHeight: 1.7,
  tabSize: 4,
  overflowWrap: 'normal',
  '@media': { print: { whiteSpace: 'pre-wrap' } },
});

export const anchor = style({});
styleInProse(`a${anchor}`, {
  padding: space(3, 2.5),
  font: `400 1rem ${font.mono}`,
  color: color.muted,
  textDecoration: 'none',
  '@media': { print: { display: 'none' } },
});
styleInProse(`a${anchor}::before`, { content: '"#"' });

import { style } from '@vanilla-extract/css';
import { container } from '../../ui/layout.css';
import { navLink } from '../../ui/nav-link.css';
import { color, hairline } from '../../ui/theme.css';
import { breakpoint, fluid, font, layer, size, space } from '../../ui/tokens';

/** On the narrowest phone, the five names fit one line only without it. */
const navGap = 'clamp(1px, 10vw - 31px, min(2vw, 1rem))';

export const header = style({ borderBottom: hairline });

export const bar = style([
  container,
  {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr) auto',
    alignItems: 'center',
    columnGap: space(4),
    rowGap: space(1),
    paddingBlock: space(3, 1),
    '@media': {
      [breakpoint.large]: {
        gridTemplateColumns: 'auto 1fr auto',
        columnGap: space(10),
        minHeight: size.header,
        paddingBlock: 0,
      },
    },
  },
]);

export const nav = style({
  display: 'flex',
  flexWrap: 'wrap',
  gridRow: 2,
  gridColumn: '1 / -1',
  marginInline: `calc(-1 * ${navGap})`,
  justifyContent: 'space-between',
  maxWidth: '34rem',
  '@media': { [breakpoint.large]: { gridRow: 1, gridColumn: 2, justifyContent: 'start' } },
});

export const main = style([
  container,
  {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr)',
    gap: fluid(20, 32),
    paddingBlock: `${fluid(28, 56)} ${space(24)}`,
    fontVariantNumeric: 'tabular-nums',
  },
]);

export const tabs = style({
  display: 'flex',
  flexWrap: 'wrap',
  columnGap: 'clamp(0.875rem, 20vw - 3.5rem, min(5vw, 2rem))',
  borderBottom: hairline,
});

export const tab = style({
  display: 'flex',
  alignItems: 'center',
  gap: space(2),
  minWidth: size.target,
  minHeight: size.target,
  marginBottom: -1,
  borderBottom: '2px solid transparent',
  fontSize: 'min(4.2vw, 0.9375rem)',
  fontWeight: 600,
  color: color.muted,
  ':hover': { color: color.ink },
  selectors: {
    '&:is([aria-selected="true"], [aria-current])': { color: color.ink, borderColor: color.accent },
  },
});

export const empty = style({
  display: 'grid',
  justifyItems: 'start',
  gap: space(2),
  padding: fluid(24, 48),
  border: `1px dashed ${color.controlEdge}`,
});

export const section = style([
  navLink,
  { position: 'relative', paddingInline: navGap, fontSize: `min(4vw, ${fluid(14, 15)})` },
]);

export const badge = style({
  display: 'inline-block',
  minWidth: space(4.5),
  paddingInline: space(1),
  borderRadius: space(3),
  background: color.accent,
  color: color.onAccent,
  font: `400 0.6875rem/${space(4.5)} ${font.mono}`,
  textAlign: 'center',
  selectors: { [`${section} &`]: { position: 'absolute', top: space(-1), right: navGap, translate: '35%' } },
});

export const toasts = style({ position: 'fixed', right: size.gutter, bottom: space(2), zIndex: layer.dock });

export const pageHeader = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'end',
  justifyContent: 'space-between',
  gap: space(4, 8),
  overflowWrap: 'anywhere',
});

export const narrow = style({ maxWidth: size.prose });

/** A main column, and a narrower one that follows it on a phone. */
export const mainAndSidebar = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  alignItems: 'start',
  gap: `${space(10)} ${fluid(32, 80)}`,
  '@media': { [breakpoint.large]: { gridTemplateColumns: 'minmax(0, 1fr) 24rem' } },
});

export const fieldPair = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(15rem, 100%), 1fr))',
  columnGap: space(5),
});

/** One thing in a list, with its actions at the end. */
export const listItem = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: space(1, 6),
  paddingBlock: space(3.5),
  borderTop: hairline,
  overflowWrap: 'anywhere',
});

export const itemText = style({ flex: '1 1 14rem', minWidth: 0 });

export const codeBlock = style({
  display: 'block',
  padding: space(3, 4),
  background: color.sunken,
  font: `400 0.8125rem/1.7 ${font.mono}`,
  whiteSpace: 'pre-wrap',
  overflowWrap: 'anywhere',
});

export const textActions = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  columnGap: space(6),
});

export const disclosure = style({
  width: 'fit-content',
  paddingBlock: space(2.5),
  fontSize: '0.9375rem',
  fontWeight: 600,
  cursor: 'pointer',
});

export const warning = style({
  padding: space(2, 3),
  background: color.accentWash,
  fontSize: '0.875rem',
  lineHeight: 1.5,
});

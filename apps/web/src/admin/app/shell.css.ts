import { globalStyle, style } from '@vanilla-extract/css';
import { container } from '../../ui/layout.css';
import { name as firmName } from '../../ui/logo.css';
import { oneColumn } from '../../ui/mixins';
import { navLink } from '../../ui/nav-link.css';
import { hairline } from '../../ui/theme.css';
import { breakpoint, fluid, layer, size, space } from '../../ui/tokens';
import { badge } from '../shared/badge.css';

/** The gap shrinks to 1 px on the narrowest phones, so that six entries still fit on one line. */
const navGap = 'clamp(1px, 5vw - 15px, min(2vw, 1rem))';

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
        gridTemplateColumns: 'minmax(0, max-content) minmax(max-content, 1fr) auto',
        columnGap: space(10),
        minHeight: size.header,
        paddingBlock: 0,
      },
    },
  },
]);

globalStyle(`${bar} ${firmName}`, { overflowX: 'clip', whiteSpace: 'nowrap', textOverflow: 'ellipsis' });

export const nav = style({
  display: 'flex',
  flexWrap: 'wrap',
  gridRow: 2,
  gridColumn: '1 / -1',
  marginInline: `calc(-1 * ${navGap})`,
  selectors: { '&:has(> :nth-child(5))': { justifyContent: 'space-between' } },
  maxWidth: '38rem',
  '@media': {
    [breakpoint.large]: {
      gridRow: 1,
      gridColumn: 2,
      selectors: { '&:has(> :nth-child(5))': { justifyContent: 'start' } },
    },
  },
});

export const navEntry = style([
  navLink,
  { position: 'relative', paddingInline: navGap, fontSize: `min(3.75vw, ${fluid(14, 15)})` },
]);

globalStyle(`${nav}:not(:has(> :nth-child(5)))`, { columnGap: space(4) });

globalStyle(`${navEntry} ${badge}`, {
  position: 'absolute',
  top: space(-1),
  right: navGap,
  translate: '35%',
});

export const main = style([
  container,
  {
    ...oneColumn,
    gap: fluid(20, 32),
    paddingBlock: `${fluid(28, 56)} ${space(24)}`,
    fontVariantNumeric: 'tabular-nums',
  },
]);

export const toasts = style({ position: 'fixed', right: size.gutter, bottom: space(2), zIndex: layer.dock });

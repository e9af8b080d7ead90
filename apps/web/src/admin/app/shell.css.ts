import { globalStyle, style } from '@vanilla-extract/css';
import { container } from '../../ui/layout.css';
import { name as firmName } from '../../ui/logo.css';
import { oneColumn } from '../../ui/mixins';
import { navLink } from '../../ui/nav-link.css';
import { color, hairline } from '../../ui/theme.css';
import { breakpoint, fluid, layer, size, space } from '../../ui/tokens';
import { badge } from '../shared/badge.css';

export const header = style({ borderBottom: hairline });

export const bar = style([
  container,
  {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr) auto',
    alignItems: 'center',
    columnGap: space(4),
    '@media': {
      [breakpoint.large]: {
        gridTemplateColumns: 'minmax(0, max-content) minmax(max-content, 1fr) auto',
        columnGap: space(10),
        minHeight: size.header,
      },
    },
  },
]);

globalStyle(`${bar} ${firmName}`, { overflowX: 'clip', whiteSpace: 'nowrap', textOverflow: 'ellipsis' });

/** On a phone the entries run from edge to edge, because seven targets need all of 320 px. */
export const nav = style({
  display: 'flex',
  gridRow: 2,
  gridColumn: '1 / -1',
  marginInline: space(-3),
  '@media': {
    [breakpoint.phone]: { marginInline: `calc(-1 * ${size.gutter})`, paddingInline: 'max(0px, 10vw - 32px)' },
    [breakpoint.large]: { gridRow: 1, gridColumn: 2 },
  },
});

export const navEntry = style([
  navLink,
  {
    position: 'relative',
    '@media': {
      [breakpoint.phone]: {
        flex: '1 1 auto',
        flexDirection: 'column',
        justifyContent: 'center',
        gap: space(0.5),
        minWidth: size.target,
        paddingInline: 0,
        fontSize: 'clamp(0.6875rem, 3.3vw, 0.8125rem)',
        lineHeight: 1.2,
        letterSpacing: '-0.02em',
        selectors: {
          '&[aria-current]': { textDecoration: 'none', boxShadow: `inset 0 -2px ${color.accent}` },
        },
      },
    },
  },
]);

export const navIcon = style({ '@media': { [breakpoint.small]: { display: 'none' } } });

globalStyle(`${navEntry} ${badge}`, {
  position: 'absolute',
  top: space(-0.5),
  right: 0,
  '@media': { [breakpoint.phone]: { right: 'max(0px, 50% - 1.375rem)' } },
});

export const main = style([
  container,
  {
    ...oneColumn,
    gap: fluid(20, 32),
    paddingBlock: `${fluid(28, 56)} ${space(24)}`,
    fontVariantNumeric: 'tabular-nums',
    '@media': { [breakpoint.phone]: { gap: space(4), paddingTop: space(2) } },
  },
]);

export const toasts = style({ position: 'fixed', right: size.gutter, bottom: space(2), zIndex: layer.dock });

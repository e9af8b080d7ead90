import { style } from '@vanilla-extract/css';
import { container, stack } from '../../../ui/layout.css';
import { oneColumn, spreadRow } from '../../../ui/mixins';
import { color, rule } from '../../../ui/theme.css';
import { breakpoint, fluid, font, size, space } from '../../../ui/tokens';

export const article = style([
  container,
  {
    ...oneColumn,
    alignItems: 'start',
    gap: `${fluid(28, 48)} ${fluid(32, 80)}`,
    paddingBlock: `${fluid(36, 88)} ${size.sectionGap}`,
    '@media': { [breakpoint.large]: { gridTemplateColumns: `minmax(0, ${size.prose}) minmax(14rem, 1fr)` } },
  },
]);

export const head = style({
  display: 'grid',
  gridColumn: '1 / -1',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: space(4),
  paddingBottom: space(4),
  borderBottom: rule,
  overflowWrap: 'anywhere',
});

export const title = style({
  maxWidth: '16em',
  font: `400 ${fluid(36, 64)}/1.05 ${font.serif}`,
  letterSpacing: '-0.022em',
});

export const byline = style({ ...spreadRow, gap: space(0, 8), minHeight: size.target });

export const contents = style({
  overflowWrap: 'anywhere',
  '@media': {
    [breakpoint.large]: {
      position: 'sticky',
      top: `calc(${size.header} + ${space(8)})`,
      gridColumn: 2,
      gridRow: 2,
      maxHeight: `calc(100dvh - ${size.header} - ${space(16)})`,
      overflowY: 'auto',
    },
  },
});

export const entry = style({
  display: 'block',
  paddingBlock: space(2.5),
  fontSize: '0.9375rem',
  lineHeight: 1.6,
  ':hover': { color: color.accent },
  ':focus-visible': { outlineOffset: -2 },
  '@media': { [breakpoint.large]: { paddingBlock: space(1.5), lineHeight: 1.4 } },
});

export const subentry = style([entry, { paddingLeft: space(4), color: color.muted }]);

export const formSection = style([
  stack.loose,
  { marginTop: space(6), paddingTop: space(8), borderTop: rule },
]);

import { style } from '@vanilla-extract/css';
import { container } from '../../../ui/layout.css';
import { oneColumn } from '../../../ui/mixins';
import { color, hairline, rule } from '../../../ui/theme.css';
import { breakpoint, fluid, size, space } from '../../../ui/tokens';

export const layout = style([
  container,
  {
    ...oneColumn,
    alignItems: 'start',
    gap: `${space(10)} ${fluid(32, 80)}`,
    paddingBottom: size.sectionGap,
    '@media': { [breakpoint.large]: { gridTemplateColumns: `minmax(16rem, 1fr) minmax(0, ${size.prose})` } },
  },
]);

export const contents = style({
  paddingTop: space(4),
  borderTop: rule,
  '@media': { [breakpoint.large]: { position: 'sticky', top: `calc(${size.header} + ${space(8)})` } },
});

const numbered = style({
  display: 'grid',
  gridTemplateColumns: `${space(9)} minmax(0, 1fr)`,
  alignItems: 'baseline',
});

export const entry = style([
  numbered,
  { paddingBlock: space(2.5), fontSize: '0.9375rem', lineHeight: 1.6, ':hover': { color: color.accent } },
]);

export const heading = numbered;

export const section = style({
  display: 'grid',
  gap: space(4),
  paddingBlock: space(7, 9),
  borderTop: hairline,
  ':first-child': { borderTop: rule },
  ':last-child': { paddingBottom: 0 },
});

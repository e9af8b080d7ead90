import { style } from '@vanilla-extract/css';
import { color, hairline } from '../../ui/theme.css';
import { breakpoint, fluid, space } from '../../ui/tokens';
import { opening } from '../features/layout/section.css';

export const contents = style({ borderBottom: hairline });

export const entry = style({
  display: 'grid',
  gridTemplateColumns: `${fluid(32, 56)} minmax(0, 1fr) auto`,
  alignItems: 'baseline',
  columnGap: space(2),
  paddingBlock: space(5),
  borderTop: hairline,
  ':hover': { color: color.accent },
  '@media': { [breakpoint.large]: { selectors: { 'li:first-child > &': opening } } },
});

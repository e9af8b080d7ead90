import { style } from '@vanilla-extract/css';
import { color, hairline } from '../../ui/theme.css';
import { fluid, space } from '../../ui/tokens';

export const contents = style({ borderBottom: hairline });

export const entry = style({
  display: 'grid',
  gridTemplateColumns: `${fluid(32, 56)} minmax(0, 1fr) auto`,
  alignItems: 'baseline',
  columnGap: space(2),
  paddingBlock: space(5),
  borderTop: hairline,
  ':hover': { color: color.accent },
});

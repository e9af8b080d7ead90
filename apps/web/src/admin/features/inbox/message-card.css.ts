import { style } from '@vanilla-extract/css';
import { hairline } from '../../../ui/theme.css';
import { breakpoint, fluid, space } from '../../../ui/tokens';

export const card = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: `${space(4)} ${fluid(32, 80)}`,
  paddingBlock: space(7),
  borderTop: hairline,
  overflowWrap: 'anywhere',
  '@media': { [breakpoint.large]: { gridTemplateColumns: 'minmax(0, 1fr) 25rem' } },
});

import { style } from '@vanilla-extract/css';
import { container } from '../../../ui/layout.css';
import { breakpoint, fluid, space } from '../../../ui/tokens';

export const layout = style([
  container,
  {
    display: 'grid',
    gap: space(8, 16),
    alignItems: 'end',
    paddingBlock: fluid(56, 96),
    '@media': { [breakpoint.large]: { gridTemplateColumns: 'minmax(0, 1fr) auto' } },
  },
]);

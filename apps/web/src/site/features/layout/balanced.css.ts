import { style, styleVariants } from '@vanilla-extract/css';
import { oneColumn } from '../../../ui/mixins';
import { breakpoint } from '../../../ui/tokens';

/** On a wide screen the grid has twelve tracks, so that a row can hold one, two, three or four items. */
export const grid = style({
  ...oneColumn,
  '@media': {
    [breakpoint.small]: { gridTemplateColumns: 'repeat(2, minmax(0, 1fr))' },
    [breakpoint.large]: { gridTemplateColumns: 'repeat(12, minmax(0, 1fr))' },
  },
});

/** The key is the number of items in the row. */
export const inRowOf = styleVariants({ 1: 12, 2: 6, 3: 4, 4: 3 }, (tracks) => ({
  '@media': {
    'screen and (min-width: 640px) and (max-width: 1023px)': {
      selectors: { '&:last-child:nth-child(odd)': { gridColumn: '1 / -1' } },
    },
    [breakpoint.large]: { gridColumn: `span ${tracks}` },
  },
}));

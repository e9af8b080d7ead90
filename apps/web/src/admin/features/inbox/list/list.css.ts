import { style } from '@vanilla-extract/css';
import { breakpoint, space } from '../../../../ui/tokens';

export const filters = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  gap: space(2),
  marginTop: space(3),
  '@media': { [breakpoint.medium]: { gridTemplateColumns: 'minmax(0, 1fr) 27rem' } },
});

export const filtersButton = style({ '@media': { [breakpoint.medium]: { display: 'none' } } });

/** A narrow screen shows these only when asked, so that its first rows are in view. */
export const selects = style({
  display: 'none',
  gridColumn: '1 / -1',
  gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
  gap: space(2),
  selectors: { '[aria-expanded="true"] + &': { display: 'grid' } },
  '@media': { [breakpoint.medium]: { display: 'grid', gridColumn: 'auto' } },
});

export const folderNote = style({ marginTop: space(3) });

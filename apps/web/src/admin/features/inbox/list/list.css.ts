import { style } from '@vanilla-extract/css';
import { color } from '../../../../ui/theme.css';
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

export const messageRow = style({
  position: 'relative',
  flex: 1,
  minWidth: 0,
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  alignItems: 'baseline',
  columnGap: space(3),
  padding: space(3, 0, 3, 4),
  '@media': { [breakpoint.medium]: { columnGap: space(8), paddingRight: space(3) } },
});

export const unreadDot = style({
  position: 'absolute',
  top: space(5),
  left: 0,
  width: space(2),
  height: space(2),
  borderRadius: '50%',
  background: color.accent,
  forcedColorAdjust: 'none',
});

/** The sender moves to a line of its own if it must, because many deals have the same title. */
export const names = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'baseline',
  columnGap: space(2),
});

export const time = style({ justifySelf: 'end' });

export const preview = style({ gridColumn: '1 / -1', '@media': { [breakpoint.medium]: { gridColumn: 1 } } });

export const rowTags = style({
  gridColumn: '1 / -1',
  marginTop: space(1),
  '@media': { [breakpoint.medium]: { gridColumn: 2, justifySelf: 'end', maxWidth: '50vw', marginTop: 0 } },
});

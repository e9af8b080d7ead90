import { globalStyle, style } from '@vanilla-extract/css';
import { color, hairline } from '../../ui/theme.css';
import { breakpoint, motion, space } from '../../ui/tokens';
import { truncated } from './page.css';

export const row = style({
  display: 'flex',
  borderBottom: hairline,
  transition: `background ${motion}`,
  ':hover': { background: color.sunken },
  selectors: { '&:has(:checked)': { background: color.accentWash } },
});

/** The whole height of the row's left edge toggles its checkbox. */
export const rowTarget = style({ display: 'flex', paddingTop: space(4), cursor: 'pointer' });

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
  '@media': { [breakpoint.phone]: { display: 'contents' } },
});

// On a phone the sender's line runs on under the time.
globalStyle(`${names} > *`, { justifySelf: 'start', maxWidth: '100%', gridColumn: 1 });
globalStyle(`${names} > :last-child`, { gridColumn: '1 / -1' });

export const time = style({ gridArea: '1 / 2', justifySelf: 'end' });

export const preview = style({ gridColumn: '1 / -1', '@media': { [breakpoint.medium]: { gridColumn: 1 } } });

export const rowTags = style({
  gridColumn: '1 / -1',
  marginTop: space(1),
  '@media': { [breakpoint.medium]: { gridColumn: 2, justifySelf: 'end', maxWidth: '50vw', marginTop: 0 } },
});

export const tags = style({ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: space(2) });

export const assigneeTag = style([truncated, { maxWidth: '11rem' }]);

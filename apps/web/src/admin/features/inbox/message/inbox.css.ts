import { style } from '@vanilla-extract/css';
import { control } from '../../../../ui/field.css';
import { color } from '../../../../ui/theme.css';
import { breakpoint, size, space } from '../../../../ui/tokens';

export const filters = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
  gap: space(3),
  '@media': { [breakpoint.medium]: { gridTemplateColumns: 'minmax(0, 1fr) 13rem 13rem' } },
});

export const filter = style([control, { minHeight: size.target, paddingBlock: space(1.5) }]);

export const search = style({
  gridColumn: '1 / -1',
  '@media': { [breakpoint.medium]: { gridColumn: 'auto' } },
});

export const folderNote = style({ marginTop: space(3) });

export const messageRow = style({
  position: 'relative',
  flex: 1,
  minWidth: 0,
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: space(2, 8),
  padding: space(4, 3, 4, 4),
  '@media': { [breakpoint.medium]: { gridTemplateColumns: 'minmax(0, 1fr) auto' } },
});

export const unreadDot = style({
  position: 'absolute',
  top: space(6),
  left: 0,
  width: space(2),
  height: space(2),
  borderRadius: '50%',
  background: color.accent,
  forcedColorAdjust: 'none',
});

export const truncated = style({ overflow: 'hidden', whiteSpace: 'nowrap', textOverflow: 'ellipsis' });

export const messageRowEnd = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: space(1, 3),
  '@media': { [breakpoint.medium]: { flexDirection: 'column', alignItems: 'end' } },
});

export const tags = style({ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: space(2) });

/** The line is as high as its buttons even without them, so that nothing below it moves. */
export const statusLine = style({
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: space(4),
  minHeight: size.target,
});

export const assigneeTag = style([truncated, { maxWidth: '11rem' }]);

/** An inquiry's six statuses take two rows, and a report's four take one. */
export const statusButtons = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(4, 1fr)',
  selectors: { '&:has(> :nth-child(6))': { gridTemplateColumns: 'repeat(3, 1fr)' } },
});

export const statusButton = style({
  minHeight: size.target,
  margin: '0 -1px -1px 0',
  border: `1px solid ${color.controlEdge}`,
  fontSize: '0.875rem',
  fontWeight: 600,
  ':hover': { background: color.sunken },
  ':focus-visible': { zIndex: 1 },
  selectors: {
    '&[aria-pressed="true"]': {
      background: color.ink,
      color: color.paper,
      borderColor: color.ink,
      textDecoration: 'none',
    },
  },
});

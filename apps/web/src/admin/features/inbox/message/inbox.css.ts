import { style } from '@vanilla-extract/css';
import { control } from '../../../../ui/field.css';
import { color } from '../../../../ui/theme.css';
import { size, space } from '../../../../ui/tokens';

export const filter = style([control, { minHeight: size.target, paddingBlock: space(1.5) }]);

/** The line is as high as its buttons even without them, so that nothing below it moves. */
export const statusLine = style({
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: space(4),
  minHeight: size.target,
});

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

import { style } from '@vanilla-extract/css';
import { space } from '../../../ui/tokens';

/** This is no grid, in which the bar could stick only within its own row. */
export const conversation = style({
  display: 'flex',
  flexDirection: 'column',
  gap: space(2),
  selectors: {
    // On a phone, each change adds an event above the sidebar, whose buttons must not move under the finger.
    '&:has(+ :focus-within)': { overflowAnchor: 'none' },
  },
});

export const statusLink = style({ marginLeft: 'auto', gap: space(1), fontSize: 'min(4vw, 0.9375rem)' });

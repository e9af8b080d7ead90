import { keyframes, style, styleVariants } from '@vanilla-extract/css';
import { color, rule } from './theme.css';
import { breakpoint, motion, space } from './tokens';

/** Toasts appear at the top of a phone's screen. On a larger screen, the parent element places them. */
export const viewport = style({
  position: 'fixed',
  inset: `${space(3, 3)} auto`,
  '@media': { [breakpoint.small]: { position: 'static', width: 420, maxWidth: '100%' } },
});

const appear = keyframes({ from: { opacity: 0, translate: '0 8px' } });

const base = style({
  display: 'flex',
  alignItems: 'start',
  gap: space(2),
  padding: space(2, 2, 2, 5),
  border: rule,
  borderTopWidth: 3,
  background: color.raised,
  pointerEvents: 'auto',
  animation: `${appear} ${motion}`,
  selectors: { '&[data-swipe="move"]': { translate: 'var(--radix-toast-swipe-move-x) 0' } },
  '@media': { [breakpoint.small]: { marginBottom: space(3) } },
});

export const toast = styleVariants({
  default: [base],
  destructive: [base, { borderColor: color.danger, color: color.danger }],
});

export const content = style({ flex: 1, minWidth: 0, paddingBlock: space(2.5), overflowWrap: 'anywhere' });

export const description = style({
  fontSize: '0.9375rem',
  lineHeight: 1.5,
  color: color.ink,
  marginTop: space(1),
});

import { keyframes, style } from '@vanilla-extract/css';
import { color } from '../../../ui/theme.css';
import { breakpoint } from '../../../ui/tokens';

/** Keeps to the side, away from the words. */
export const particles = style({
  position: 'absolute',
  inset: '0 0 0 auto',
  zIndex: -1,
  width: '35%',
  contain: 'strict',
  opacity: 0.35,
  '@media': {
    [breakpoint.large]: { width: '42%', opacity: 0.8 },
    '(prefers-reduced-motion: reduce), print': { display: 'none' },
  },
});

export const drifting = style({});

const drift = keyframes({ to: { transform: 'translate(44px, 26px)' } });

const stroke = `linear-gradient(${color.controlEdge}, ${color.controlEdge}) center`;

export const particle = style({
  position: 'absolute',
  width: 7,
  height: 7,
  background: `${stroke} / 100% 1px no-repeat, ${stroke} / 1px 100% no-repeat`,
  animation: `${drift} ease-in-out infinite alternate paused`,
  selectors: { [`${drifting} > &`]: { animationPlayState: 'running' } },
});

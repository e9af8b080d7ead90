import { keyframes, style } from '@vanilla-extract/css';
import { color } from '../../../ui/theme.css';
import { breakpoint } from '../../../ui/tokens';

/** The particles keep to the side, away from the text. A narrow screen has no room for them there. */
export const particles = style({
  display: 'none',
  position: 'absolute',
  inset: '0 0 0 auto',
  zIndex: -1,
  width: '36%',
  contain: 'strict',
  opacity: 0.8,
  '@media': {
    [`screen and ${breakpoint.large} and (prefers-reduced-motion: no-preference)`]: { display: 'block' },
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

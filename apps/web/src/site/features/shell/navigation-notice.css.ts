import { keyframes, style } from '@vanilla-extract/css';
import { color } from '../../../ui/theme.css';
import { breakpoint, size, space } from '../../../ui/tokens';

const grow = keyframes({ from: { scale: '0 1' } });

/** The bar starts late, so that a quick navigation shows none. */
export const progress = style({
  position: 'fixed',
  top: 0,
  left: 0,
  width: '90%',
  height: 3,
  background: color.accent,
  transformOrigin: 'left',
  animation: `${grow} 10s cubic-bezier(0.1, 0.8, 0.2, 1) 150ms backwards`,
});

export const failure = style({
  justifySelf: 'stretch',
  margin: space(3),
  pointerEvents: 'auto',
  '@media': {
    // On a phone, the Cookie Settings button floats in the corner and takes no room in the dock.
    [breakpoint.phone]: {
      selectors: { '&:has(+ aside > button)': { marginBottom: `calc(${size.target} + ${space(6)})` } },
    },
    [breakpoint.small]: { justifySelf: 'end', width: 380, margin: space(0, 0, 3) },
  },
});

export const actions = style({ display: 'flex', gap: space(2), marginTop: space(2) });

import { style } from '@vanilla-extract/css';
import { color } from '../../ui/theme.css';
import { breakpoint, space } from '../../ui/tokens';

export const ours = style({ display: 'flex', alignItems: 'baseline', gap: space(2), fontWeight: 500 });

export const tick = style({
  color: color.accent,
  translate: '0 3px',
  '@media': { [breakpoint.phone]: { width: space(3.5) } },
});

import { style } from '@vanilla-extract/css';
import { color } from './theme.css';
import { layer, space } from './tokens';

export const skipLink = style({
  position: 'fixed',
  top: space(4),
  left: space(4),
  zIndex: layer.skipLink,
  padding: space(2.5, 4),
  background: color.ink,
  color: color.paper,
  fontWeight: 600,
  translate: '0 -200%',
  ':focus': { translate: 'none' },
  '@media': { print: { display: 'none' } },
});

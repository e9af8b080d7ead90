import { style } from '@vanilla-extract/css';
import { scrim } from './palette';
import { color, rule } from './theme.css';
import { fluid, space } from './tokens';

export const dialog = style({
  width: '28rem',
  maxWidth: `calc(100% - ${space(8)})`,
  margin: 'auto',
  padding: fluid(20, 32),
  border: rule,
  borderTopWidth: 3,
  background: color.raised,
  color: color.ink,
  overflowWrap: 'anywhere',
  '::backdrop': { background: scrim },
});

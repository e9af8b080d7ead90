import { style } from '@vanilla-extract/css';
import { color } from '../../ui/theme.css';
import { font, space } from '../../ui/tokens';

export const badge = style({
  display: 'inline-block',
  minWidth: space(4.5),
  paddingInline: space(1),
  borderRadius: space(3),
  background: color.accent,
  color: color.onAccent,
  font: `400 0.6875rem/${space(4.5)} ${font.mono}`,
  textAlign: 'center',
});

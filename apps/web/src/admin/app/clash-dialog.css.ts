import { style } from '@vanilla-extract/css';
import { stack } from '../../ui/layout.css';
import { color, hairline } from '../../ui/theme.css';
import { space } from '../../ui/tokens';

/** The list scrolls by itself, so that the buttons stay on a phone's screen. */
export const fields = style([stack.normal, { maxHeight: '48dvh', overflowY: 'auto' }]);

export const value = style({
  maxHeight: '16dvh',
  overflowY: 'auto',
  padding: space(2, 3),
  border: hairline,
  background: color.paper,
  fontSize: '0.9375rem',
  lineHeight: 1.5,
  whiteSpace: 'pre-wrap',
});

import { style } from '@vanilla-extract/css';
import { color } from '../../ui/theme.css';
import { fluid, space } from '../../ui/tokens';

export const empty = style({
  display: 'grid',
  justifyItems: 'start',
  gap: space(2),
  padding: fluid(24, 48),
  border: `1px dashed ${color.controlEdge}`,
});

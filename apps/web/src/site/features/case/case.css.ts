import { style, styleVariants } from '@vanilla-extract/css';
import { color, hairline } from '../../../ui/theme.css';
import { fluid, size, space } from '../../../ui/tokens';

const card = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: space(3),
  padding: fluid(14, 20),
  border: hairline,
  background: color.raised,
});

export const message = styleVariants({
  sender: [card],
  firm: [card, { borderLeft: `3px solid ${color.accent}` }],
});

export const receipt = style([card, { width: '100%', maxWidth: size.prose, gap: space(4) }]);

export const file = style({
  display: 'inline-block',
  padding: space(2.5, 1, 2.5, 0),
  overflowWrap: 'anywhere',
});

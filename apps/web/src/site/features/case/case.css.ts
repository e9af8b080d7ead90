import { style, styleVariants } from '@vanilla-extract/css';
import { messageCard, outgoingEdge } from '../../../ui/message-card';
import { size, space } from '../../../ui/tokens';

const card = style(messageCard);

export const message = styleVariants({
  sender: [card],
  firm: [card, outgoingEdge],
});

export const receipt = style([card, { width: '100%', maxWidth: size.prose, gap: space(4) }]);

export const file = style({
  display: 'inline-block',
  padding: space(2.5, 1, 2.5, 0),
  overflowWrap: 'anywhere',
});

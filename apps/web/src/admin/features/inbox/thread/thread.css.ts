import { style, styleVariants } from '@vanilla-extract/css';
import { messageCard, outgoingEdge } from '../../../../ui/message-card';
import { color } from '../../../../ui/theme.css';
import { fluid, space } from '../../../../ui/tokens';

const card = style(messageCard);

export const entry = styleVariants({
  in: [card],
  out: [card, { ...outgoingEdge, marginLeft: fluid(12, 40) }],
});

export const composer = style([card, outgoingEdge, { gap: 0 }]);

export const entryHeader = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: space(1, 3),
  overflowWrap: 'anywhere',
});

export const disclosure = style({
  width: 'fit-content',
  paddingBlock: space(2.5),
  fontSize: '0.875rem',
  fontWeight: 600,
  color: color.muted,
  cursor: 'pointer',
});

export const notes = style({
  padding: fluid(14, 20),
  border: `1px dashed ${color.controlEdge}`,
  background: color.sunken,
});

export const fileLink = style({ whiteSpace: 'normal', textAlign: 'left', minWidth: 0 });

export const signature = style({ margin: space(0, 0, 6) });

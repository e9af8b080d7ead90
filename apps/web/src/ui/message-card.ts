import { oneColumn } from './mixins';
import { color, hairline } from './theme.css';
import { fluid, space } from './tokens';

/** Frames one message of an exchange, for the firm and for a researcher. */
export const messageCard = {
  ...oneColumn,
  gap: space(3),
  padding: fluid(14, 20),
  border: hairline,
  background: color.raised,
};

/** Whatever leaves the firm has the accent's edge, and no note has. */
export const outgoingEdge = { borderLeft: `3px solid ${color.accent}` };

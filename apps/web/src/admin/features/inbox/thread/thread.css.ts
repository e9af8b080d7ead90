import { style, styleVariants } from '@vanilla-extract/css';
import { control } from '../../../../ui/field.css';
import { messageCard, outgoingEdge } from '../../../../ui/message-card';
import { color, hairline } from '../../../../ui/theme.css';
import { fluid, space } from '../../../../ui/tokens';

const card = style(messageCard);

/** A typed note and a mailed one look alike. */
const internal = { border: `1px dashed ${color.controlEdge}`, background: color.sunken };

export const entry = styleVariants({
  in: [card],
  out: [card, { ...outgoingEdge, marginLeft: fluid(12, 40) }],
  note: [card, internal, { marginLeft: fluid(12, 40) }],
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

export const entryTop = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  alignItems: 'start',
});

export const moreButton = style({ margin: space(-2, -2, -2, 0), color: color.muted });

export const addressLines = style({ display: 'flex', flexWrap: 'wrap', columnGap: space(4) });

export const smallPrint = style({
  fontSize: '0.875rem',
  lineHeight: 1.5,
  color: color.muted,
  overflowWrap: 'anywhere',
});

export const aside = styleVariants({
  plain: { borderBlock: hairline },
  warning: { paddingInline: space(3), borderLeft: `3px solid ${color.caution}`, background: color.sunken },
});

export const reason = style({
  paddingTop: space(2.5),
  fontSize: '0.875rem',
  lineHeight: 1.5,
  selectors: { '&:has(+ :empty)': { paddingBottom: space(2.5) } },
});

export const copy = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: space(1),
  fontSize: '0.9375rem',
  paddingBlock: space(2),
  borderTop: hairline,
  ':last-child': { borderBottom: hairline },
});

export const gap = style({ display: 'flex', justifyContent: 'center' });

export const headerInput = style([
  control,
  { fieldSizing: 'content', selectors: { 'textarea&': { resize: 'none' } } },
]);

export const recipientNotes = style({
  display: 'grid',
  gap: space(1),
  margin: space(-1, 0, 4),
  overflowWrap: 'anywhere',
});

export const notes = style({ ...internal, padding: fluid(14, 20) });

export const fileLink = style({ whiteSpace: 'normal', textAlign: 'left', minWidth: 0 });

export const signature = style({ margin: space(0, 0, 6) });

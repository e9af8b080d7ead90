import { globalStyle, style, styleVariants } from '@vanilla-extract/css';
import { compact } from '../../../../ui/button.css';
import { control } from '../../../../ui/field.css';
import { messageCard, outgoingEdge } from '../../../../ui/message-card';
import { oneColumn, wrappingRow } from '../../../../ui/mixins';
import { color, hairline } from '../../../../ui/theme.css';
import { breakpoint, fluid, size, space } from '../../../../ui/tokens';

const card = style({ ...messageCard, gap: space(2), padding: fluid(12, 16) });

export const timeline = style({ ...oneColumn, gap: space(2) });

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

export const cornerAction = style({ margin: space(-2.5, 0, -2.5, 3) });

export const foldedHeaders = style([entryTop, { marginBottom: space(3) }]);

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

export const noteForm = style([card, internal, { gap: 0 }]);

export const fileLink = style({ whiteSpace: 'normal', textAlign: 'left', minWidth: 0 });

/** It grows with its text, but only so far that Send still fits above a phone's keyboard. */
export const replyText = style([
  control,
  {
    fieldSizing: 'content',
    minHeight: '8.25rem',
    maxHeight: 'max(8.25rem, 38svh)',
    '@media': { [breakpoint.small]: { minHeight: '15rem', maxHeight: 'max(15rem, 60svh)' } },
  },
]);

export const sendRow = style({ ...oneColumn, gap: space(4), marginBottom: space(5) });

export const events = style([entryTop, { columnGap: space(3), paddingInline: fluid(12, 16) }]);

export const event = style([smallPrint, { paddingBlock: space(1), textWrap: 'wrap' }]);

export const eventTime = style({ display: 'inline-block', fontSize: '0.75rem' });

/** The button reaches into the gaps around its line, which keeps the line as low as one without it. */
export const eventsButton = style({
  minWidth: size.target,
  marginBlock: space(-2),
  fontSize: '0.875rem',
  color: color.muted,
});

export const bar = style({ ...wrappingRow, gap: fluid(6, 12), paddingBlock: space(2) });

// Three buttons and the longest status fit on one line of 320 px.
globalStyle(`${bar} > ${compact}`, { paddingInline: 'clamp(0.5625rem, 10vw - 1.4375rem, 1rem)' });

/** The bar sticks only while no form is open, because it would cover that form's button. */
export const stickyBar = style([
  bar,
  {
    position: 'sticky',
    bottom: 0,
    borderTop: hairline,
    background: color.paper,
    '@media': { print: { display: 'none' } },
  },
]);

export const aboveBar = style({ order: -1, width: '100%' });

// Whatever takes the focus stays clear of the bar, and a form's button clear of the screen's edge.
globalStyle(`html:has(${timeline})`, { scrollPaddingBottom: space(2) });
globalStyle(`html:has(${stickyBar})`, { scrollPaddingBottom: space(18) });

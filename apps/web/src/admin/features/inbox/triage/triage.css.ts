import { globalStyle, style } from '@vanilla-extract/css';
import { color, hairline } from '../../../../ui/theme.css';
import { space } from '../../../../ui/tokens';

/** Two short fields share a line, even on a phone. */
export const shortFields = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(9.5rem, 1fr))',
  columnGap: space(3),
});

// With the usual padding, the picker's icon would cover the year.
globalStyle(`${shortFields} [type=date]`, { paddingInline: space(2, 1) });

export const task = style({
  display: 'grid',
  gridTemplateColumns: 'auto minmax(0, 1fr) auto',
  alignItems: 'center',
  paddingBlock: space(2),
  borderTop: hairline,
  fontSize: '0.9375rem',
  lineHeight: 1.5,
  overflowWrap: 'anywhere',
});

export const tick = style({ justifyContent: 'start' });

export const doneText = style({ color: color.muted, textDecoration: 'line-through' });

export const taskForm = style({ paddingBlock: space(3), borderTop: hairline });

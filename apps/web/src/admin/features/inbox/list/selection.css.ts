import { globalStyle, style } from '@vanilla-extract/css';
import { note } from '../../../../ui/text.css';
import { color, hairline, rule } from '../../../../ui/theme.css';
import { breakpoint, size, space } from '../../../../ui/tokens';

export const listHeader = style({
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: space(4),
  borderBottom: hairline,
});

export const checkbox = style({
  width: space(5),
  height: space(5),
  marginInline: space(3),
  accentColor: color.accent,
  cursor: 'inherit',
});

export const selectAll = style([
  note,
  { display: 'flex', alignItems: 'center', flex: 'none', minHeight: size.target, cursor: 'pointer' },
]);

/** The hint shows only while a checkbox has the keyboard's focus, on a screen with room for it. */
export const keyHint = style([note, { display: 'none' }]);

globalStyle(`main:has(${checkbox}:focus-visible) ${keyHint}`, {
  '@media': { [breakpoint.medium]: { display: 'block' } },
});

export const bar = style({
  position: 'sticky',
  bottom: 0,
  display: 'grid',
  gap: space(1),
  paddingBlock: space(1, 3),
  borderTop: rule,
  background: color.paper,
  ':focus-visible': { outlineOffset: 0 },
});

// The padding keeps a row that gets the focus clear of the bar.
globalStyle(`html:has(${bar})`, { scrollPaddingBottom: space(44) });

export const barSummary = style({
  display: 'flex',
  alignItems: 'center',
  columnGap: space(3),
  fontSize: '0.9375rem',
  lineHeight: 1.25,
});

export const clear = style({ marginLeft: 'auto' });

export const barActions = style({
  display: 'flex',
  flexWrap: 'wrap',
  gap: space(2),
  minWidth: 0,
  padding: 0,
  border: 0,
  ':disabled': { color: color.muted },
  '@media': { [breakpoint.phone]: { display: 'grid', gridTemplateColumns: 'repeat(3, auto)' } },
});

globalStyle(`${barActions} > button`, {
  '@media': { [breakpoint.phone]: { paddingInline: space(1) } },
});

import { globalStyle, style } from '@vanilla-extract/css';
import { control } from '../../../ui/field.css';
import { oneColumn } from '../../../ui/mixins';
import { label, mono, note, subtitle } from '../../../ui/text.css';
import { color, hairline } from '../../../ui/theme.css';
import { breakpoint, size, space } from '../../../ui/tokens';

const truncated = {
  display: 'block',
  overflow: 'hidden',
  whiteSpace: 'nowrap',
  textOverflow: 'ellipsis',
} as const;

export const groups = style({ ...oneColumn, gap: space(7) });

export const groupTitle = style([label, { paddingBottom: space(2) }]);

export const count = style({ color: color.ink });

export const row = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  alignItems: 'center',
  columnGap: space(3),
  borderTop: hairline,
  selectors: { '&[aria-busy="true"]': { opacity: 0.6 } },
  '@media': { [breakpoint.large]: { gridTemplateColumns: 'minmax(0, 1fr) auto 12rem', columnGap: space(8) } },
});

export const words = style({
  gridColumn: '1 / -1',
  paddingTop: space(3),
  '@media': { [breakpoint.large]: { gridColumn: 1, paddingBottom: space(3) } },
});

export const heading = style([
  subtitle,
  { color: color.ink, selectors: { 'a:hover &': { color: color.accent } } },
]);

export const text = style([note, truncated]);

export const wholeText = style([note, { display: 'block', overflowWrap: 'anywhere' }]);

export const facts = style([mono, truncated, { color: color.muted, maxWidth: '20rem' }]);

export const late = style({ color: color.danger });

export const actions = style({ display: 'flex', justifyContent: 'end', gap: space(3) });

globalStyle(`${actions} > button`, { minWidth: size.target });

export const dayChoice = style({
  gridColumn: '1 / -1',
  display: 'grid',
  gridTemplateColumns: 'repeat(3, minmax(0, 1fr))',
  gap: space(2),
  paddingBottom: space(4),
  '@media': { [breakpoint.medium]: { display: 'flex', justifyContent: 'end' } },
});

export const choice = style({
  whiteSpace: 'nowrap',
  '@media': { [breakpoint.phone]: { paddingInline: 0, fontSize: '0.875rem' } },
});

export const date = style([
  control,
  {
    gridColumn: 'span 2',
    minHeight: size.target,
    paddingBlock: space(1.5),
    '@media': { [breakpoint.medium]: { width: '11rem' } },
  },
]);

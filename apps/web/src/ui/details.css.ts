import { style } from '@vanilla-extract/css';
import { hairline } from './theme.css';
import { breakpoint, space } from './tokens';

/** On a phone, the column of names shrinks to fit them. */
export const list = style({
  display: 'grid',
  gridTemplateColumns: '6.5rem minmax(0, 1fr)',
  columnGap: space(3),
  '@media': { [breakpoint.phone]: { gridTemplateColumns: 'fit-content(6.5rem) minmax(0, 1fr)' } },
});

export const entry = style({
  display: 'grid',
  gridColumn: '1 / -1',
  gridTemplateColumns: 'subgrid',
  alignItems: 'baseline',
  paddingBlock: space(2.5),
  borderTop: hairline,
  fontSize: '0.9375rem',
  lineHeight: 1.5,
  overflowWrap: 'anywhere',
  '@media': { print: { paddingBlock: space(1) } },
});

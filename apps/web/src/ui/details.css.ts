import { style } from '@vanilla-extract/css';
import { hairline } from './theme.css';
import { space } from './tokens';

export const entry = style({
  display: 'grid',
  gridTemplateColumns: '6.5rem minmax(0, 1fr)',
  alignItems: 'baseline',
  gap: space(3),
  paddingBlock: space(2.5),
  borderTop: hairline,
  fontSize: '0.9375rem',
  lineHeight: 1.5,
  overflowWrap: 'anywhere',
});

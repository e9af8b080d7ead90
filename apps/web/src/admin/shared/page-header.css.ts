import { style } from '@vanilla-extract/css';
import { space } from '../../ui/tokens';

export const pageHeader = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'end',
  justifyContent: 'space-between',
  gap: space(4, 8),
  overflowWrap: 'anywhere',
});

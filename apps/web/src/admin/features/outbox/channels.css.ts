import { style } from '@vanilla-extract/css';
import { space } from '../../../ui/tokens';

export const disclosure = style({
  width: 'fit-content',
  paddingBlock: space(2.5),
  fontSize: '0.9375rem',
  fontWeight: 600,
  cursor: 'pointer',
});

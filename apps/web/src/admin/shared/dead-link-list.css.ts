import { style } from '@vanilla-extract/css';
import { space } from '../../ui/tokens';

/** A dialog's buttons stay on screen below a long list. The padding leaves room for a focus ring. */
export const scrollingList = style({
  maxHeight: '45dvh',
  overflowY: 'auto',
  paddingInline: space(2),
  marginInline: space(-2),
});

import { style } from '@vanilla-extract/css';
import { size, space } from '../../../../ui/tokens';

/** The line is as high as its buttons even without them, so that the fields below never move. */
export const statusLine = style({
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: space(4),
  minHeight: size.target,
});

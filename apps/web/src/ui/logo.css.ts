import { style } from '@vanilla-extract/css';
import { fluid, font, size, space } from './tokens';

export const logo = style({
  display: 'inline-flex',
  alignItems: 'center',
  gap: space(2.5),
  minWidth: 0,
  minHeight: size.target,
  fontFamily: font.serif,
  fontSize: fluid(21, 24),
  lineHeight: 1,
  letterSpacing: '-0.01em',
});

/** The serif sits high on its line. */
export const name = style({ paddingTop: '0.24em' });

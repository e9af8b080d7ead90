import { style } from '@vanilla-extract/css';
import { breakpoint, fluid, font, size, space } from './tokens';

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

/** Lifts the mark to the dark scheme's accent. The policy would block a style sheet inside the file. */
export const icon = style({
  '@media': { 'screen and (prefers-color-scheme: dark)': { filter: 'saturate(0.55) brightness(1.8)' } },
});

/** The serif sits high on its line. */
export const name = style({ paddingTop: '0.24em', minWidth: 0, textWrap: 'balance' });

/** Small enough for two lines beside the navigation. */
export const longName = style({
  fontSize: '1.125rem',
  lineHeight: 1.1,
  '@media': { [breakpoint.large]: { fontSize: '1.3125rem' } },
});

import { style } from '@vanilla-extract/css';
import { smallCaps, visuallyHidden } from './mixins';
import { color } from './theme.css';
import { breakpoint, fluid, font, motion, size } from './tokens';

const serif = { fontFamily: font.serif, fontWeight: 400 };

/** On a phone, this style is sized so that the home page's headline fits on two lines. */
export const display = style({
  ...serif,
  fontSize: fluid(36, 72),
  lineHeight: 1.04,
  letterSpacing: '-0.025em',
  '@media': {
    [breakpoint.phone]: { letterSpacing: '-0.035em' },
    '(max-width: 359px)': { fontSize: '1.9375rem' },
  },
});
export const headline = style({
  ...serif,
  fontSize: fluid(29, 52),
  lineHeight: 1.06,
  letterSpacing: '-0.02em',
});
export const title = style({ ...serif, fontSize: fluid(22, 27), lineHeight: 1.18, letterSpacing: '-0.01em' });

export const subtitle = style({ fontWeight: 600, fontSize: '1.0625rem', lineHeight: 1.4 });
export const lead = style({
  fontSize: fluid(17, 20),
  lineHeight: 1.55,
  color: color.muted,
  maxWidth: '36em',
});
export const muted = style({ color: color.muted });
export const note = style({ fontSize: '0.9375rem', lineHeight: 1.6, color: color.muted });
export const mono = style({
  fontFamily: font.mono,
  fontSize: '0.8125rem',
  lineHeight: 1.7,
  fontVariantLigatures: 'none',
});

export const identifier = style([mono, { fontWeight: 400, whiteSpace: 'nowrap' }]);

const smallLabel = style({ ...smallCaps, lineHeight: 1.6 });

export const label = style([smallLabel, { color: color.muted }]);
export const accentLabel = style([smallLabel, { color: color.accent }]);

export const link = style({
  color: color.accent,
  textDecoration: 'underline',
  textDecorationThickness: 1,
  textUnderlineOffset: '0.2em',
  transition: `color ${motion}`,
  ':hover': { color: color.accentStrong },
});

/** This style is for text that a visitor typed. It keeps line breaks, and wraps words that would widen the page. */
export const verbatim = style({ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere', maxWidth: size.prose });

export const screenReaderOnly = style({ ...visuallyHidden, whiteSpace: 'nowrap' });

import { style } from '@vanilla-extract/css';
import { color } from './theme.css';
import { breakpoint, fluid, font, motion, size } from './tokens';

function serif(min: number, max: number, lineHeight: number, letterSpacing: string): string {
  return style({
    fontFamily: font.serif,
    fontWeight: 400,
    fontSize: fluid(min, max),
    lineHeight,
    letterSpacing,
  });
}

/** On a phone it is sized to keep the home page's headline to two lines. */
export const display = style([
  serif(36, 72, 1.04, '-0.025em'),
  {
    '@media': {
      [breakpoint.phone]: { letterSpacing: '-0.035em' },
      '(max-width: 359px)': { fontSize: '1.9375rem' },
    },
  },
]);
export const headline = serif(29, 52, 1.06, '-0.02em');
export const title = serif(22, 27, 1.18, '-0.01em');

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

const smallCaps = style({
  fontFamily: font.mono,
  fontWeight: 400,
  fontSize: '0.75rem',
  lineHeight: 1.6,
  letterSpacing: '0.06em',
  textTransform: 'uppercase',
});

export const label = style([smallCaps, { color: color.muted }]);
export const accentLabel = style([smallCaps, { color: color.accent }]);

export const link = style({
  color: color.accent,
  textDecoration: 'underline',
  textDecorationThickness: 1,
  textUnderlineOffset: '0.2em',
  transition: `color ${motion}`,
  ':hover': { color: color.accentStrong },
});

/** What a visitor typed: its line breaks stay, and no word can widen the page. */
export const verbatim = style({ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere', maxWidth: size.prose });

export const screenReaderOnly = style({
  position: 'absolute',
  width: 1,
  height: 1,
  overflow: 'hidden',
  clipPath: 'inset(50%)',
  whiteSpace: 'nowrap',
});

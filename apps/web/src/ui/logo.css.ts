import { style } from '@vanilla-extract/css';
import { light } from './palette';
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

export const picture = style({ flex: 'none' });

export const image = style({ objectFit: 'contain' });

/** On a phone, a wide logo shrinks to leave room for the name. */
export const besideName = style({ maxWidth: '22vw' });

/** A logo that was made for light paper could vanish on the dark page. */
export const onTile = style({
  '@media': {
    'screen and (prefers-color-scheme: dark)': {
      borderRadius: 1,
      background: light.paper,
      boxShadow: `0 0 0 4px ${light.paper}`,
      marginInline: 4,
    },
  },
});

/** A filter lightens the icon for the dark scheme, because the content security policy blocks styles inside the SVG. */
export const lightened = style({
  '@media': { 'screen and (prefers-color-scheme: dark)': { filter: 'saturate(0.55) brightness(1.8)' } },
});

/** The serif font sits high on its line, so padding centers it beside the icon. */
export const name = style({ paddingTop: '0.24em', minWidth: 0, textWrap: 'balance' });

/** A long name is set smaller, so that it fits on two lines beside the navigation. */
export const longName = style({
  fontSize: '1.125rem',
  lineHeight: 1.1,
  '@media': { [breakpoint.large]: { fontSize: '1.3125rem' } },
});

export const longestName = style({
  fontSize: '0.875rem',
  overflowWrap: 'anywhere',
  '@media': { [breakpoint.large]: { fontSize: '1.0625rem' } },
});

import { assignVars, createThemeContract, globalStyle, style } from '@vanilla-extract/css';
import {
  accented,
  black,
  brandedColors,
  brandVariable,
  dark,
  inverse,
  light,
  type BrandedPalette,
  type Palette,
} from './palette';

export const color = createThemeContract(light);

export const hairline = `1px solid ${color.hairline}`;
export const rule = `1px solid ${color.rule}`;

function assignColors(palette: Palette, branded: BrandedPalette): Record<string, string> {
  const following = brandedColors[branded].map(
    (name) => [name, `var(${brandVariable(branded, name)}, ${palette[name]})`] as const,
  );
  return assignVars(color, { ...palette, ...Object.fromEntries(following) });
}

globalStyle(':root', {
  vars: assignColors(light, 'light'),
  colorScheme: 'light',
  '@media': {
    'screen and (prefers-color-scheme: dark)': { vars: assignColors(dark, 'dark'), colorScheme: 'dark' },
  },
});

/** Creates a class that gives a region its own palette on screen. In print, the region keeps the page's colors. */
function surface(palette: Palette, branded: BrandedPalette): string {
  return style({
    background: color.paper,
    color: color.ink,
    '@media': { screen: { vars: assignColors(palette, branded) } },
  });
}

export const inverseSurface = surface(inverse, 'dark');
export const accentSurface = surface(accented, 'accented');
export const blackSurface = surface(black, 'dark');

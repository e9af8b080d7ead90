import { assignVars, createThemeContract, globalStyle, style } from '@vanilla-extract/css';
import { accented, black, dark, inverse, light } from './palette';

export const color = createThemeContract(light);

export const hairline = `1px solid ${color.hairline}`;
export const rule = `1px solid ${color.rule}`;

globalStyle(':root', {
  vars: assignVars(color, light),
  colorScheme: 'light',
  '@media': {
    'screen and (prefers-color-scheme: dark)': { vars: assignVars(color, dark), colorScheme: 'dark' },
  },
});

/** Creates a class that gives a region its own palette on screen. In print, the region keeps the page's colors. */
function surface(palette: typeof light): string {
  return style({
    background: color.paper,
    color: color.ink,
    '@media': { screen: { vars: assignVars(color, palette) } },
  });
}

export const inverseSurface = surface(inverse);
export const accentSurface = surface(accented);
export const blackSurface = surface(black);

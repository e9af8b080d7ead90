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

/** A region with colors of its own. On paper it prints like the rest. */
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

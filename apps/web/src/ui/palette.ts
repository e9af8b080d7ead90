export const light = {
  paper: '#faf8f4',
  raised: '#fffefc',
  sunken: '#f2eee6',
  ink: '#14171a',
  muted: '#53585d',
  hairline: '#ddd7cb',
  rule: '#14171a',
  controlEdge: '#85817a',
  accent: '#b4380f',
  accentStrong: '#8f2c0b',
  accentWash: '#f8e7dd',
  onAccent: '#ffffff',
  danger: '#b01626',
  success: '#17693f',
  /** The color of High severity does not follow the brand. */
  severe: '#b4380f',
  caution: '#7d5800',
  calm: '#2b5c8a',
};

export type Palette = typeof light;

export const dark: Palette = {
  paper: '#0e1114',
  raised: '#151a1e',
  sunken: '#1a2025',
  ink: '#eeeae3',
  muted: '#a5aab0',
  hairline: '#2b3238',
  rule: '#6c747c',
  controlEdge: '#6c747c',
  accent: '#ff8a5b',
  accentStrong: '#ffa781',
  accentWash: '#33201a',
  onAccent: '#14171a',
  danger: '#ff8b8b',
  success: '#6fd39b',
  severe: '#ff8a5b',
  caution: '#e6bd5a',
  calm: '#8dbbe8',
};

/** Dark sections use this palette. It is a shade lighter than the dark page, so they stand out in both schemes. */
export const inverse: Palette = { ...dark, paper: '#161b20', raised: '#1c2228', hairline: '#343c43' };

/** The call to action at the end of a page uses this palette. */
export const accented: Palette = {
  ...light,
  paper: '#a8340e',
  ink: '#ffffff',
  muted: '#ffe9df',
  hairline: '#c4623f',
  rule: '#ffffff',
  controlEdge: '#f0b9a3',
  accent: '#faf8f4',
  accentStrong: '#ffe2d4',
  onAccent: '#14171a',
  sunken: '#8f2c0b',
};

export const black: Palette = { ...dark, paper: '#000000' };

/** These colors follow the owner's brand color. Each is read from a CSS variable, with the value above as its fallback. */
export const brandedColors = {
  light: ['accent', 'accentStrong', 'accentWash'],
  dark: ['accent', 'accentStrong', 'accentWash'],
  accented: ['paper', 'sunken', 'ink', 'muted', 'controlEdge', 'accent', 'accentStrong', 'onAccent'],
} as const;

export type BrandedPalette = keyof typeof brandedColors;

export const brandVariable = (palette: BrandedPalette, name: string): string => `--brand-${palette}-${name}`;

/** A QR code is dark on white in every scheme. */
export const qrBackground = '#ffffff';

/** This color dims the page behind a dialog. */
export const scrim = 'rgb(14 17 20 / 60%)';

// Only the server runs this file, so no visitor loads the color library.
import type { BrandDesign } from '@postern/contracts/site';
import { clampChroma, formatHex, oklch, wcagContrast } from 'culori';
import {
  accented,
  brandVariable,
  dark,
  inverse,
  light,
  type brandedColors,
  type BrandedPalette,
} from '../ui/palette';

type BrandColors = { [Name in BrandedPalette]: Record<(typeof brandedColors)[Name][number], string> };

/** WCAG asks 4.5 for text at level AA. */
const textContrast = 4.6;

/** Postern's own mark is filled with this color in `logo.svg`. */
const markColor = '#c4410f';

/** Works out the brand's colors. Each keeps its hue, and is as close to the given color as its contrast allows. */
export function deriveColors(brandColor: string): BrandColors {
  const { l: lightness = 0, c: chroma = 0, h: hue } = oklch(brandColor) ?? {};
  const shade = (l: number, maxChroma = chroma): string =>
    formatHex(clampChroma({ mode: 'oklch', l, c: Math.min(chroma, maxChroma), h: hue }, 'oklch'));
  /** Moves the lightness in steps until the color reads against each of the others. */
  const fit = (start: number, step: number, others: readonly string[]): number => {
    let l = start;
    while (l > 0 && l < 1 && others.some((other) => wcagContrast(shade(l), other) < textContrast)) l += step;
    return l;
  };

  const lightWash = shade(0.94, 0.025);
  const onLight = fit(Math.min(lightness, 0.99), -0.01, [light.paper, light.sunken, lightWash]);
  const darkWash = shade(0.27, 0.035);
  const onDark = fit(Math.max(lightness, 0.74), 0.01, [dark.sunken, inverse.raised, darkWash]);

  function darkBand(): BrandColors['accented'] {
    const muted = shade(0.95, 0.025);
    // A band that was nearly black would vanish on the dark page.
    const band = fit(Math.min(Math.max(lightness, 0.34), 0.5), -0.01, [accented.ink, muted]);
    const { ink, accent, onAccent } = accented;
    return {
      ink,
      accent,
      onAccent,
      muted,
      paper: shade(band),
      sunken: shade(band - 0.06),
      controlEdge: shade(0.85, 0.07),
      accentStrong: shade(0.92, 0.04),
    };
  }

  /** Yellow turns olive when it is darkened, so a light color keeps its lightness and takes dark text. */
  function lightBand(): BrandColors['accented'] {
    const band = Math.min(lightness, 0.88);
    return {
      ink: light.ink,
      accent: light.ink,
      onAccent: light.onAccent,
      muted: shade(0.27, 0.04),
      paper: shade(band),
      sunken: shade(band + 0.06),
      controlEdge: shade(0.38, 0.06),
      accentStrong: shade(0.33, 0.04),
    };
  }

  return {
    light: {
      accent: shade(onLight),
      accentStrong: shade(onLight < 0.3 ? onLight + 0.14 : onLight - 0.08),
      accentWash: lightWash,
    },
    dark: {
      accent: shade(onDark),
      accentStrong: shade(onDark > 0.9 ? onDark - 0.08 : onDark + 0.07),
      accentWash: darkWash,
    },
    accented: lightness > 0.74 ? lightBand() : darkBand(),
  };
}

/** @param mark the text of `logo.svg` */
export function designBrand(brandColor: string, mark: string): BrandDesign {
  if (!brandColor)
    return { styles: '', marks: { light: mark, dark: mark }, accent: light.accent, paper: light.paper };
  const colors = deriveColors(brandColor);
  const declarations = Object.entries(colors).flatMap(([palette, values]) =>
    Object.entries(values).map(
      ([name, value]) => `${brandVariable(palette as BrandedPalette, name)}:${value}`,
    ),
  );
  return {
    styles: `:root{${declarations.join(';')}}`,
    marks: {
      light: mark.replaceAll(markColor, colors.light.accent),
      dark: mark.replaceAll(markColor, colors.dark.accent),
    },
    accent: colors.light.accent,
    paper: light.paper,
  };
}

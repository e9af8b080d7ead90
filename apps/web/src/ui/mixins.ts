import { font, size } from './tokens';

// Spread these into a style. Unlike a class, a mixin also works in a global style and under a media query.

/** A plain grid's column would grow with its widest content, and make a phone scroll sideways. */
export const oneColumn = { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)' } as const;

/** The items stand in a line, and go on in the next one when there is no room. */
export const wrappingRow = { display: 'flex', flexWrap: 'wrap', alignItems: 'center' } as const;

/** The first item stands at the start of the row, and the last at its end. */
export const spreadRow = { ...wrappingRow, justifyContent: 'space-between' } as const;

/** Screen readers still present the element. */
export const visuallyHidden = {
  position: 'absolute',
  width: 1,
  height: 1,
  overflow: 'hidden',
  clipPath: 'inset(50%)',
} as const;

/** A link or a button gets the height that a finger needs, with its words in the middle. */
export const tapTarget = { display: 'flex', alignItems: 'center', minHeight: size.target } as const;

export const smallCaps = {
  fontFamily: font.mono,
  fontWeight: 400,
  fontSize: '0.75rem',
  letterSpacing: '0.06em',
  textTransform: 'uppercase',
} as const;

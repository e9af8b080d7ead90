import { style } from '@vanilla-extract/css';
import { tapTarget } from '../../../ui/mixins';
import { link as textLink } from '../../../ui/text.css';
import { color, hairline } from '../../../ui/theme.css';
import { breakpoint, fluid, font, space } from '../../../ui/tokens';
import { opening } from '../layout/section.css';

const portraitSize = fluid(72, 128);

export const person = style({
  display: 'grid',
  gridTemplateColumns: `${portraitSize} minmax(0, 1fr)`,
  alignItems: 'start',
  columnGap: fluid(16, 32),
  paddingBlock: space(7),
  borderTop: hairline,
  overflowWrap: 'anywhere',
  ':last-child': { paddingBottom: 0 },
  '@media': { [breakpoint.large]: { selectors: { 'li&:first-child': opening } } },
});

export const portrait = style({
  display: 'grid',
  placeItems: 'center',
  width: portraitSize,
  height: portraitSize,
  objectFit: 'cover',
  // In an upright portrait, the face is near the top.
  objectPosition: '50% 15%',
  border: hairline,
  background: color.sunken,
  color: color.muted,
  font: `400 ${fluid(26, 44)}/1 ${font.serif}`,
});

export const words = style({ display: 'grid', gap: space(1.5) });

export const links = style({
  display: 'flex',
  flexWrap: 'wrap',
  columnGap: space(5),
  marginBottom: space(-3),
});

export const link = style([textLink, { ...tapTarget, fontSize: '0.9375rem' }]);

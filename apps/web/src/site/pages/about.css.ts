import { style } from '@vanilla-extract/css';
import { color, hairline } from '../../ui/theme.css';
import { breakpoint, fluid, font, space } from '../../ui/tokens';

export const statement = style({
  fontFamily: font.serif,
  fontSize: fluid(23, 32),
  lineHeight: 1.3,
  letterSpacing: '-0.01em',
});

export const stat = style({
  display: 'grid',
  gridTemplateColumns: `${fluid(112, 160)} minmax(0, 1fr)`,
  alignItems: 'center',
  lineHeight: 1.35,
  selectors: { '& + &': { paddingTop: space(4), borderTop: hairline } },
});

export const timeline = style({
  display: 'grid',
  '@media': { [breakpoint.large]: { gridTemplateColumns: 'repeat(12, minmax(0, 1fr))', rowGap: space(12) } },
});

/** A milestone is a point on a line, which runs down a phone's screen and across a wider one. */
export const milestone = style({
  position: 'relative',
  display: 'grid',
  alignContent: 'start',
  gap: space(2),
  padding: space(0, 0, 8, 7),
  borderLeft: `1px solid ${color.controlEdge}`,
  '::before': {
    content: '""',
    position: 'absolute',
    top: -5,
    left: -5,
    width: 9,
    height: 9,
    background: color.accent,
  },
  '@media': {
    [breakpoint.large]: {
      padding: space(8, 12, 0, 0),
      borderLeft: 0,
      borderTop: `1px solid ${color.controlEdge}`,
      '::before': { left: 0 },
    },
  },
});

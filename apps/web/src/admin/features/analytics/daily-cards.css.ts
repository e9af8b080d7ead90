import { globalStyle, style } from '@vanilla-extract/css';
import { color, hairline } from '../../../ui/theme.css';
import { breakpoint, space } from '../../../ui/tokens';

/** Cards that share their hairlines: rows on a phone, and a week side by side on a wide screen. */
export const days = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  borderTop: hairline,
  borderLeft: hairline,
  '@media': { [breakpoint.large]: { gridTemplateColumns: 'repeat(7, minmax(0, 1fr))' } },
});

export const day = style({
  display: 'grid',
  alignContent: 'space-between',
  gap: space(1),
  padding: space(3),
  borderRight: hairline,
  borderBottom: hairline,
  background: color.raised,
  fontSize: '0.75rem',
  lineHeight: 1.4,
  '@media': { [breakpoint.large]: { gap: space(3) } },
});

export const date = style({ fontSize: '0.875rem', fontWeight: 600 });

export const stats = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(3, auto)',
  gap: space(2),
  '@media': { [breakpoint.large]: { gridTemplateColumns: 'none' } },
});

export const stat = style({ display: 'grid', alignContent: 'space-between' });

export const value = style({ fontSize: '1rem' });

export const paths = style({});

globalStyle(`${paths} tbody th`, {
  overflowWrap: 'anywhere',
  '@media': { [breakpoint.small]: { width: '42%' } },
});

export const path = style({ fontWeight: 400, ':hover': { color: color.accent } });

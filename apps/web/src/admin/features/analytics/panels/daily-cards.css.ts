import { style } from '@vanilla-extract/css';
import { color, hairline } from '../../../../ui/theme.css';
import { breakpoint, space } from '../../../../ui/tokens';

/** Neighboring cards share one border. They are rows on a phone, and seven columns on a wide screen. */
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

import { globalStyle, style } from '@vanilla-extract/css';
import { color, hairline } from '../../../ui/theme.css';
import { breakpoint, space } from '../../../ui/tokens';

export const days = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(16rem, 1fr))',
  gap: space(3),
});

export const day = style({
  padding: space(3, 4, 1),
  fontSize: '0.9375rem',
  border: hairline,
  background: color.raised,
});

export const date = style({ paddingBottom: space(2), fontWeight: 600 });

export const value = style({ fontWeight: 600 });

export const figure = style({
  display: 'flex',
  alignItems: 'baseline',
  justifyContent: 'space-between',
  gap: space(3),
  paddingBlock: space(1.5),
  borderTop: hairline,
});

export const paths = style({});

globalStyle(`${paths} tbody th`, {
  overflowWrap: 'anywhere',
  '@media': { [breakpoint.small]: { width: '42%' } },
});

export const path = style({ fontWeight: 400, ':hover': { color: color.accent } });

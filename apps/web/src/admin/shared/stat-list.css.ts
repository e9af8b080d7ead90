import { style } from '@vanilla-extract/css';
import { hairline } from '../../ui/theme.css';
import { fluid, font, space } from '../../ui/tokens';

export const list = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(6rem, 30%), 1fr))',
  gap: `${space(4)} ${fluid(12, 32)}`,
  paddingBottom: space(4),
  borderBottom: hairline,
});

export const stat = style({
  display: 'grid',
  gridTemplateRows: 'subgrid',
  gridRow: 'span 3',
  rowGap: space(1),
});

export const value = style({ font: `400 ${fluid(24, 38)}/1.15 ${font.serif}`, letterSpacing: '-0.01em' });

export const note = style({ fontSize: '0.8125rem', lineHeight: 1.4 });

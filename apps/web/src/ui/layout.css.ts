import { style, styleVariants } from '@vanilla-extract/css';
import { size, space } from './tokens';

export const container = style({
  width: '100%',
  maxWidth: `calc(${size.page} + 2 * ${size.gutter})`,
  marginInline: 'auto',
  paddingInline: size.gutter,
});

export const stack = styleVariants({ tight: 2, normal: 4, loose: 8 }, (gap) => ({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  alignContent: 'start',
  gap: space(gap),
}));

export const row = style({ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: space(3) });

export const screenOnly = style({ '@media': { print: { display: 'none !important' } } });

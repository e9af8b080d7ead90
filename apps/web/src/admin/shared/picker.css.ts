import { style } from '@vanilla-extract/css';
import { control } from '../../ui/field.css';
import { color, hairline } from '../../ui/theme.css';
import { size, space } from '../../ui/tokens';

/** The height is fixed, so that the dialog does not jump while a search is typed. */
export const choices = style({ height: 'min(20rem, 45dvh)', overflowY: 'auto', borderBlock: hairline });

export const choice = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  width: '100%',
  padding: space(2.5, 1),
  borderBottom: hairline,
  textAlign: 'start',
  ':hover': { background: color.sunken },
  ':focus-visible': { outlineOffset: -2 },
});

export const searchBox = style([control, { minHeight: size.target, paddingBlock: space(1.5) }]);

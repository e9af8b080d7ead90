import { style } from '@vanilla-extract/css';
import { button } from '../../ui/button.css';
import { oneColumn, visuallyHidden } from '../../ui/mixins';
import { headline } from '../../ui/text.css';
import { breakpoint, fluid, size, space } from '../../ui/tokens';

export const pageHeader = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'end',
  justifyContent: 'space-between',
  gap: space(4, 8),
  overflowWrap: 'anywhere',
  '@media': { [breakpoint.phone]: { alignItems: 'center', gap: space(1, 3), minHeight: size.target } },
});

/** On a phone, the way back is an arrow before the title, so that it needs no line of its own. */
export const heading = style({ '@media': { [breakpoint.phone]: { display: 'flex', alignItems: 'center' } } });

export const backLink = style([
  button.text,
  { '@media': { [breakpoint.phone]: { flex: 'none', width: size.target, marginLeft: space(-3.5) } } },
]);

export const backName = style({ '@media': { [breakpoint.phone]: visuallyHidden } });

/** The serif font sits high on its line, so padding centers it beside the arrow and the actions. */
export const title = style([
  headline,
  { '@media': { [breakpoint.phone]: { minWidth: 0, paddingTop: '0.24em', fontSize: '1.5rem' } } },
]);

export const tabbedHeader = style({
  ...oneColumn,
  gap: fluid(20, 32),
  '@media': { [breakpoint.phone]: { gap: 0 } },
});

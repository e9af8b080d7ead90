import { style } from '@vanilla-extract/css';
import { oneColumn, spreadRow, tapTarget } from '../../../ui/mixins';
import { label } from '../../../ui/text.css';
import { color, hairline, rule } from '../../../ui/theme.css';
import { breakpoint, fluid, space } from '../../../ui/tokens';

export const list = style({ borderBottom: hairline });

export const entry = style({
  ...oneColumn,
  alignItems: 'baseline',
  gap: `${space(1)} ${fluid(24, 48)}`,
  paddingBlock: space(5),
  borderTop: hairline,
  overflowWrap: 'anywhere',
  ':first-child': { borderTop: rule },
  '@media': { [breakpoint.medium]: { gridTemplateColumns: '9.5rem minmax(0, 1fr)' } },
});

export const words = style({ display: 'grid', gap: space(2), maxWidth: '52rem' });

export const facts = style({ display: 'flex', flexWrap: 'wrap', alignItems: 'baseline', gap: space(1, 4) });

/** A title that leads somewhere is underlined, because others beside it may not. */
export const link = style({
  textDecoration: `underline 1px ${color.controlEdge}`,
  textUnderlineOffset: '0.18em',
  ':hover': { color: color.accent, textDecorationColor: color.accent },
});

export const listHead = style({ ...spreadRow, columnGap: space(6) });

export const filters = style({
  display: 'flex',
  flexWrap: 'wrap',
  justifyContent: 'space-between',
  gap: space(0, 12),
  paddingBottom: space(3),
});

export const filterGroup = style({ display: 'flex', flexWrap: 'wrap', columnGap: space(5) });

export const filter = style([
  label,
  {
    ...tapTarget,
    minWidth: space(6),
    ':hover': { color: color.ink },
    selectors: {
      '&[aria-current]': {
        color: color.ink,
        textDecoration: `underline 2px ${color.accent}`,
        textUnderlineOffset: space(2),
      },
    },
  },
]);

import { keyframes, style } from '@vanilla-extract/css';
import { control } from '../../../../ui/field.css';
import { color } from '../../../../ui/theme.css';
import { breakpoint, fluid, layer, size, space } from '../../../../ui/tokens';

export const picker = style([
  control,
  { width: 'auto', minHeight: size.target, paddingBlock: space(1.5), fontSize: '1rem' },
]);

export const visitorsOnline = style({
  display: 'flex',
  alignItems: 'center',
  gap: space(2),
  '::before': {
    content: '""',
    width: space(2),
    height: space(2),
    borderRadius: '50%',
    background: color.controlEdge,
  },
  selectors: { '&[data-is-busy="true"]::before': { background: color.success } },
});

export const chips = style({
  position: 'sticky',
  top: 0,
  zIndex: layer.header,
  display: 'flex',
  flexWrap: 'wrap',
  gap: space(2),
  marginBlock: space(-2),
  paddingBlock: space(2),
  background: color.paper,
});

export const chip = style({
  display: 'inline-flex',
  alignItems: 'center',
  gap: space(2),
  maxWidth: '100%',
  minHeight: size.target,
  paddingInline: space(3),
  borderRadius: 2,
  background: color.accentWash,
  fontSize: '0.9375rem',
  overflowWrap: 'anywhere',
});

const appear = keyframes({ from: { visibility: 'hidden' } });

/** The mark stays in view wherever the page is scrolled to, and waits a moment so that a quick answer shows no flash. */
export const loadingMark = style({
  position: 'fixed',
  bottom: space(6),
  left: '50%',
  zIndex: layer.header,
  translate: '-50%',
  padding: space(2, 4),
  borderRadius: 2,
  background: color.ink,
  color: color.paper,
  fontSize: '0.9375rem',
  whiteSpace: 'nowrap',
  pointerEvents: 'none',
  animation: `${appear} 150ms step-end`,
});

export const refreshing = style({ cursor: 'progress' });

export const panelHeader = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: space(0, 4),
});

export const panelGrid = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  alignItems: 'start',
  gap: `${space(10)} ${fluid(32, 64)}`,
  '@media': { [breakpoint.medium]: { gridTemplateColumns: 'repeat(2, minmax(0, 1fr))' } },
});

export const inboxLink = style({
  selectors: {
    'td &': {
      display: 'inline-flex',
      alignItems: 'center',
      justifyContent: 'end',
      minWidth: space(7),
      minHeight: size.target,
    },
  },
});

import { globalStyle, style, styleVariants, type GlobalStyleRule } from '@vanilla-extract/css';
import { control } from '../../../ui/field.css';
import { color, hairline, rule } from '../../../ui/theme.css';
import { breakpoint, fluid, font, layer, size, space } from '../../../ui/tokens';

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

export const refreshing = style({ cursor: 'progress' });

export const panelHeader = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: space(0, 4),
});

export const chart = style({ height: fluid(220, 300), font: `400 0.75rem ${font.mono}` });
globalStyle(`${chart} svg`, { overflow: 'visible' });

export const tooltip = style({
  padding: space(2, 3),
  border: rule,
  background: color.raised,
  font: `400 0.875rem/1.5 ${font.sans}`,
});

export const legendItem = styleVariants({ views: color.hairline, visitors: color.accent }, (background) => ({
  '::before': {
    content: '""',
    display: 'inline-block',
    width: space(2.5),
    height: space(2.5),
    marginRight: space(1.5),
    background,
  },
}));

export const panelGrid = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  alignItems: 'start',
  gap: `${space(10)} ${fluid(32, 64)}`,
  '@media': { [breakpoint.medium]: { gridTemplateColumns: 'repeat(2, minmax(0, 1fr))' } },
});

/** Names on the left and figures on the right. It stays a table on a phone, so that its figures can be compared. */
export const table = style({ width: '100%', fontSize: '0.9375rem', lineHeight: 1.3 });
globalStyle(`${table} :is(th, td)`, {
  padding: 0,
  paddingLeft: fluid(10, 24),
  borderBottom: hairline,
  textAlign: 'right',
  whiteSpace: 'nowrap',
});
globalStyle(`${table} th:first-child`, {
  position: 'relative',
  width: '100%',
  minWidth: '7.5rem',
  paddingLeft: 0,
  textAlign: 'left',
  whiteSpace: 'normal',
});
globalStyle(`${table} tbody th`, { height: size.target, fontWeight: 400, overflowWrap: 'anywhere' });
globalStyle(`${table} thead th`, { paddingBottom: space(2), borderBottom: rule });

/** With many figures, a phone sets each row's name above them. */
export const manyColumns = style({});
const onPhone = (selector: string, styles: GlobalStyleRule): void =>
  globalStyle(`table${manyColumns} ${selector}`, { '@media': { 'screen and (max-width: 639px)': styles } });
onPhone('tr', { display: 'flex', flexWrap: 'wrap', alignItems: 'center', borderBottom: hairline });
onPhone('thead', { position: 'sticky', top: 0, zIndex: 1, background: color.paper });
// Under one line of filters.
globalStyle(`main:has(${chips}) table${manyColumns} thead`, { top: space(15) });
onPhone('thead tr', { paddingTop: space(2), borderBottom: rule });
onPhone('tr > :nth-child(n)', {
  flex: '1 1 1px',
  minWidth: 0,
  paddingLeft: 0,
  border: 0,
  fontSize: '0.875rem',
});
onPhone('thead tr > :nth-child(n)', {
  fontFamily: font.sans,
  fontSize: '0.75rem',
  letterSpacing: 0,
  textTransform: 'none',
});
onPhone('tr > th:first-child', { flexBasis: '100%', height: 'auto', textAlign: 'left' });
onPhone('tbody td', { minHeight: size.target, alignContent: 'center' });
onPhone('tr > :last-child', { flexGrow: 1.3 });
onPhone('thead tr > th:first-child', {
  position: 'absolute',
  width: 1,
  height: 1,
  overflow: 'hidden',
  clipPath: 'inset(50%)',
});

export const legend = style({ display: 'flex', justifyContent: 'end', gap: space(4) });

export const bar = style({
  position: 'absolute',
  inset: `${space(1.5)} 0`,
  width: '100%',
  height: `calc(100% - ${space(3)})`,
  fill: color.accentWash,
});

export const rowName = style({
  position: 'relative',
  display: 'flex',
  alignItems: 'center',
  minHeight: size.target,
  padding: space(1, 2),
});

export const rowLink = style([
  rowName,
  { ':hover': { color: color.accent }, ':focus-visible': { outlineOffset: -2 } },
]);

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

import { globalStyle, style, type GlobalStyleRule } from '@vanilla-extract/css';
import { color, hairline, rule } from '../../../../ui/theme.css';
import { breakpoint, fluid, font, size, space } from '../../../../ui/tokens';
import { chips } from '../dashboard/dashboard.css';

/** Unlike `ui/table`, this keeps its columns on a phone, so that numbers can be compared down a column. */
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

/** If a table has many columns, a phone shows each row's name on a line above its numbers. */
export const manyColumns = style({});
const onPhone = (selector: string, styles: GlobalStyleRule): void =>
  globalStyle(`table${manyColumns} ${selector}`, { '@media': { [breakpoint.phone]: styles } });
onPhone('tr', { display: 'flex', flexWrap: 'wrap', alignItems: 'center', borderBottom: hairline });
onPhone('thead', { position: 'sticky', top: 0, zIndex: 1, background: color.paper });
// The filter chips are sticky too, so the table's header sticks below one line of them.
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

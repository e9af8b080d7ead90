import { globalStyle, style } from '@vanilla-extract/css';
import { color, hairline, rule } from './theme.css';
import { font, space } from './tokens';

const phone = 'screen and (max-width: 639px)';

export const table = style({
  width: '100%',
  fontSize: '0.9375rem',
  lineHeight: 1.5,
  fontVariantNumeric: 'tabular-nums',
});

const columnName = {
  fontFamily: font.mono,
  fontWeight: 400,
  fontSize: '0.75rem',
  letterSpacing: '0.06em',
  textTransform: 'uppercase',
  color: color.muted,
} as const;

globalStyle(`${table} :is(th, td)`, {
  padding: space(3.5, 6, 3.5, 0),
  textAlign: 'left',
  verticalAlign: 'baseline',
});
globalStyle(`${table} :is(th, td):last-child`, { paddingRight: 0 });
globalStyle(`${table} thead th`, { ...columnName, paddingTop: 0, borderBottom: rule });
globalStyle(`${table} tbody tr`, { borderBottom: hairline, breakInside: 'avoid' });
globalStyle(`${table} tbody th`, { fontWeight: 600 });

/** On a phone each row becomes a block, and each cell carries its column's name. */
export const stacked = style({ '@media': { [phone]: { borderTop: rule } } });

const onPhone = (selector: string, styles: Parameters<typeof globalStyle>[1]): void =>
  globalStyle(`${table}${stacked} ${selector}`, { '@media': { [phone]: styles } });

onPhone('thead', { position: 'absolute', width: 1, height: 1, overflow: 'hidden', clipPath: 'inset(50%)' });
onPhone('tbody tr', { display: 'grid', gap: space(1.5), padding: space(4, 0) });
onPhone('tbody :is(th, td)', { padding: 0, minWidth: 0, overflowWrap: 'anywhere' });
onPhone('td', {
  display: 'grid',
  gridTemplateColumns: '5.5rem minmax(0, 1fr)',
  gap: space(3),
  alignItems: 'baseline',
  justifyItems: 'start',
});
onPhone('td::before', { ...columnName, content: 'attr(data-column) / ""' });

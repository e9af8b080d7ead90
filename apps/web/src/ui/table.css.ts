import { globalStyle, style } from '@vanilla-extract/css';
import { smallCaps, visuallyHidden } from './mixins';
import { color, hairline, rule } from './theme.css';
import { breakpoint, space } from './tokens';

export const table = style({
  width: '100%',
  fontSize: '0.9375rem',
  lineHeight: 1.5,
  fontVariantNumeric: 'tabular-nums',
  breakInside: 'avoid',
});

const columnHeading = { ...smallCaps, color: color.muted };

globalStyle(`${table} :is(th, td)`, {
  padding: space(3.5, 6, 3.5, 0),
  textAlign: 'left',
  verticalAlign: 'baseline',
});
globalStyle(`${table} :is(th, td):last-child`, { paddingRight: 0 });
globalStyle(`${table} thead th`, { ...columnHeading, paddingTop: 0, borderBottom: rule });
globalStyle(`${table} tbody tr`, { borderBottom: hairline, breakInside: 'avoid' });
globalStyle(`${table} tbody th`, { fontWeight: 600, textWrap: 'pretty' });

/** On a phone, each row becomes a block that is headed by its first cell. */
export const stacked = style({ '@media': { [breakpoint.phone]: { borderTop: rule } } });

export const cellLayout = {
  /** Each cell has its own line, after its column's heading. */
  labelled: style({}),
  /** All cells share one line, which suits cells that need no heading. */
  inline: style({}),
  /** Cells stand two to a line, each under its column's heading. */
  paired: style({}),
};

const onPhone = (layout: string, selector: string, styles: Parameters<typeof globalStyle>[1]): void =>
  globalStyle(`${table}${layout} ${selector}`, { '@media': { [breakpoint.phone]: styles } });

const { labelled, inline, paired } = cellLayout;
const cellHeading = { ...columnHeading, content: 'attr(data-column) / ""' };

onPhone(stacked, 'thead', { ...visuallyHidden });
onPhone(stacked, 'tbody tr', { display: 'grid', gap: space(2, 4), padding: space(4, 0) });
onPhone(stacked, 'tbody :is(th, td)', { padding: 0, minWidth: 0, overflowWrap: 'anywhere' });
onPhone(stacked, 'tbody th', { gridColumn: '1 / -1' });

onPhone(labelled, 'tbody tr', { gridTemplateColumns: 'fit-content(6rem) minmax(0, 1fr)' });
onPhone(labelled, 'td', {
  display: 'grid',
  gridColumn: '1 / -1',
  gridTemplateColumns: 'subgrid',
  alignItems: 'baseline',
  justifyItems: 'start',
});
onPhone(labelled, 'td::before', cellHeading);

onPhone(inline, 'tbody tr', {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'baseline',
  columnGap: space(2),
});
onPhone(inline, 'tbody th', { width: '100%' });
onPhone(inline, 'td:first-of-type', { marginRight: 'auto' });

onPhone(paired, 'tbody tr', { gridTemplateColumns: 'repeat(2, minmax(0, 1fr))' });
onPhone(paired, 'td::before', {
  ...cellHeading,
  display: 'block',
  marginBottom: space(1),
  overflow: 'hidden',
  whiteSpace: 'nowrap',
  textOverflow: 'ellipsis',
});

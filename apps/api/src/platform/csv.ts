import { stringify } from 'csv-stringify/sync';

/** Excel reads a file as UTF-8 only if it starts with a byte order mark. */
export function formatCsvHeader(columns: readonly string[]): string {
  return `\uFEFF${columns.join(',')}\r\n`;
}

/** Quotes every text and escapes formulas, so that a spreadsheet never runs what a visitor typed. */
export function formatCsvRows(columns: readonly string[], rows: readonly object[]): string {
  return stringify([...rows], {
    columns,
    record_delimiter: 'windows',
    escape_formulas: true,
    // Without quotes, a spreadsheet that splits at semicolons or line feeds would start a cell inside a text.
    quoted_string: true,
    cast: { boolean: String },
  });
}

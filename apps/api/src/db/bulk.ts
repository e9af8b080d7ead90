export type PlainCell = string | number | boolean | null;
export type Cell = PlainCell | Buffer;

/** Rows for columns that hold neither bytes nor lists. */
export interface PlainRows {
  readonly table: string;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly PlainCell[])[];
}

/** A `?` for each value of a list. */
export function marks(values: readonly unknown[]): string {
  return values.map(() => '?').join(', ');
}

/** Rows as SQL. The ORM's way with a parameter costs more than inserting it. */
export function valuesOf(
  rows: readonly (readonly Cell[])[],
  quote: (value: string | Buffer) => string,
): string {
  const literal = (cell: Cell): string =>
    typeof cell === 'string' || Buffer.isBuffer(cell) ? quote(cell) : String(cell);
  return `values (${rows.map((row) => row.map(literal).join()).join('),(')})`;
}

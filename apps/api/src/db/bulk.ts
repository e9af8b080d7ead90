export type Cell = string | number | boolean | null | Buffer;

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

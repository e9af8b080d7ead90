import { placeholders } from './sql';
import type { Tx } from './tx';

/** Selects the rows for which the SQL's last expression is one of the values. */
export async function selectIn<Row>(
  tx: Tx,
  sql: string,
  values: readonly (string | number)[],
  rest = '',
): Promise<Row[]> {
  const distinct = [...new Set(values)];
  if (distinct.length === 0) return [];
  return tx.execute<Row[]>(`${sql} in (${placeholders(distinct)}) ${rest}`, distinct);
}

import { executeBound, type BoundValue } from './bound-sql';
import { placeholders } from './sql';
import type { Tx } from './tx';

/** A row's values by column name. All the rows of one insert must have the same columns. */
export type NamedRow = Readonly<Record<string, BoundValue>>;

/** SQLite accepts this many parameters in a statement. PostgreSQL accepts 65,535. */
const maxParameters = 32_766;

/** Inserts the rows with as few statements as the limit on parameters allows, and appends `suffix` to each statement. */
async function insertInChunks<Returned>(
  tx: Tx,
  table: string,
  rows: readonly NamedRow[],
  suffix: string,
): Promise<Returned[]> {
  const [firstRow] = rows;
  if (!firstRow) return [];
  const columns = Object.keys(firstRow);
  const columnList = columns.map((column) => `"${column}"`).join(', ');
  const rowPlaceholders = `(${placeholders(columns)})`;
  const rowsPerStatement = Math.floor(maxParameters / columns.length);

  const returned: Returned[][] = [];
  for (let start = 0; start < rows.length; start += rowsPerStatement) {
    const chunk = rows.slice(start, start + rowsPerStatement);
    const sql = `insert into "${table}" (${columnList}) values ${chunk.map(() => rowPlaceholders).join(', ')} ${suffix}`;
    const values: BoundValue[] = [];
    for (const row of chunk) {
      for (const column of columns) values.push(row[column] ?? null);
    }
    returned.push(await executeBound<Returned>(tx, sql, values));
  }
  return returned.flat();
}

/**
 * Inserts many rows at once, without the cost of creating an entity for each.
 * @param onConflict an `on conflict` clause, which makes the insert an upsert
 */
export async function insertRows(
  tx: Tx,
  table: string,
  rows: readonly NamedRow[],
  onConflict = '',
): Promise<void> {
  await insertInChunks(tx, table, rows, onConflict);
}

/** Inserts a row for each item, and sets each item's `id` to the one that the database generated for its row. */
export async function insertAndAssignIds<Item extends { id?: number }>(
  tx: Tx,
  table: string,
  items: readonly Item[],
  toRow: (item: Item) => NamedRow,
): Promise<void> {
  const returned = await insertInChunks<{ id: number }>(tx, table, items.map(toRow), 'returning id');
  // Both databases number the rows in the order given, but neither promises to return them in that order.
  const ids = returned.map(({ id }) => id).sort((a, b) => a - b);
  for (const [index, item] of items.entries()) item.id = ids[index];
}

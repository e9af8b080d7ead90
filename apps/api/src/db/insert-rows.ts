import { executeBound, type BoundValue } from './bound-sql';
import type { Database } from './database';
import { placeholders } from './sql';
import type { Tx } from './tx';

/** A row's values by column name. All the rows of one insert must have the same columns. */
export type NamedRow = Readonly<Record<string, BoundValue>>;

/** SQLite accepts this many parameters in a statement. PostgreSQL accepts 65,535. */
const maxParameters = 32_766;

/**
 * Inserts many rows with as few statements as the limit on parameters allows, and without the cost of an entity for each.
 * @param onConflict an `on conflict` clause, which makes the insert an upsert
 */
export async function insertRows(
  tx: Tx,
  table: string,
  rows: readonly NamedRow[],
  onConflict = '',
): Promise<void> {
  const [firstRow] = rows;
  if (!firstRow) return;
  const columns = Object.keys(firstRow);
  const columnList = columns.map((column) => `"${column}"`).join(', ');
  const rowPlaceholders = `(${placeholders(columns)})`;
  const rowsPerStatement = Math.floor(maxParameters / columns.length);

  for (let start = 0; start < rows.length; start += rowsPerStatement) {
    const chunk = rows.slice(start, start + rowsPerStatement);
    const sql = `insert into "${table}" (${columnList}) values ${chunk.map(() => rowPlaceholders).join(', ')} ${onConflict}`;
    const values: BoundValue[] = [];
    for (const row of chunk) {
      for (const column of columns) values.push(row[column] ?? null);
    }
    await executeBound(tx, sql, values);
  }
}

/** Gives each item the table's next id, and inserts a row for it. */
export async function insertAndAssignIds<Item extends { id?: number }>(
  db: Database,
  tx: Tx,
  table: string,
  items: readonly Item[],
  toRow: (item: Item) => NamedRow,
): Promise<void> {
  if (items.length === 0) return;
  const ids = await db.dialect.idCounters.take(tx, table, items.length);
  for (const [index, item] of items.entries()) item.id = ids[index];
  await insertRows(
    tx,
    table,
    items.map((item) => ({ ...toRow(item), id: item.id ?? null })),
  );
}

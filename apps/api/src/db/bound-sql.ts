import type { Knex } from '@mikro-orm/postgresql';
import type { Tx } from './tx';

/** The driver can bind these values. A list is for an array column, which only PostgreSQL has. */
export type BoundValue = string | number | boolean | Date | Buffer | string[] | null;

/**
 * Runs a statement in a transaction, and lets the driver bind its values.
 * The ORM's `execute` takes placeholders too, but it escapes the values and writes them into the SQL.
 */
export async function executeBound<Row>(tx: Tx, sql: string, values: readonly BoundValue[]): Promise<Row[]> {
  const knex = tx.getTransactionContext<Knex.Transaction>();
  if (!knex) throw new Error('executeBound needs a transaction');
  // Knex passes on the driver's own result: SQLite's is the list of rows, and PostgreSQL's is an object that holds it.
  const result = (await knex.raw(sql, values)) as Row[] | { rows?: Row[] };
  return Array.isArray(result) ? result : (result.rows ?? []);
}

import type { Options } from '@mikro-orm/core';
import type { PlainRows } from './bulk';
import type { Copying } from './backup/backup-dialect';
import type { SqlValue } from './sql';
import type { Tx } from './tx';

/** All that differs between SQLite and PostgreSQL. */
export interface Dialect {
  readonly ormOptions: Options;
  readonly copying: Copying;
  /** The SQL of a `SearchIndex`. Each `?` is a list of terms with spaces between them. */
  readonly search: { readonly idColumn: string; readonly terms: string; holds(table: string): string };
  /** A moment, as raw SQL compares it with a column. */
  time(moment: Date): SqlValue;
  /** SQL for a column's moment as a whole number, in the way of `Date.getTime`. */
  milliseconds(column: string): string;
  /** A literal for text or bytes. */
  readonly quote: (value: string | Buffer) => string;
  /** A quicker source for an insert than a list of values, if the database has one. */
  readonly selectRows?: (rows: PlainRows) => string;
  /** Runs a statement that has no parameters and gives no rows, in the quickest way. */
  run(tx: Tx, sql: string): Promise<void>;
  /** Throws if the database is gone in a way that its driver would not notice. */
  checkPresence(): void;
  /** Removes what copies of deleted rows it can from the disk. */
  purgeDeletedRows(em: Tx): Promise<void>;
  /** The first thing that every transaction does. */
  beginWrite(): void;
  /** Keeps every other transaction that asks for the same name waiting until this one ends. */
  lock(tx: Tx, name: string): Promise<void>;
  /** For a transaction that looks up many keys in a table that may have outgrown its statistics. */
  preferIndexes(tx: Tx): Promise<void>;
  /** Keeps every other process from migrating until this transaction ends, however long that takes. */
  lockSchema(tx: Tx): Promise<void>;
  /** Runs a query that may be slow, without holding up other requests. */
  query(em: Tx, sql: string, values: readonly SqlValue[], isSlow: boolean): Promise<unknown[]>;
  /** One line, with the fix, about a database that would not open. */
  explain(code: string): string;
  close(): Promise<void>;
}

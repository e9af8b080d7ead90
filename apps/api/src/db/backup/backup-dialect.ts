import type { Cell } from '../bulk';
import type { Tx } from '../tx';

/**
 * A value as a backup holds it, whichever database it came from: a moment in milliseconds, a flag as 0 or 1,
 * JSON as text, bytes in hexadecimal, and search terms with spaces between them.
 */
export type Portable = string | number | null;

export interface Column {
  readonly name: string;
  /** As its own database names it, in lower case. */
  readonly type: string;
}

export type RowReader = (sql: string, atOnce: number) => AsyncIterable<Portable[]> | Iterable<Portable[]>;

/** What backup and restore need of a database. They go by its own account of its tables, so they work on any release's. */
export interface Copying {
  /** Reads on a connection of its own, which sees one moment throughout and keeps no writer waiting. */
  snapshot<T>(em: Tx, work: (read: RowReader) => Promise<T>): Promise<T>;
  /** Gives `name` and `type`, and no row if there is no such table. */
  columnsSql(table: string): string;
  /** SQL for a column's portable value. */
  portable(column: Column): string;
  storable(column: Column, value: string | number): Cell;
  /** Waits for the writes under way, and holds back others until this transaction ends. */
  keepWritersOut(tx: Tx): Promise<void>;
  /** Lets new rows be numbered after those that were loaded. */
  resumeIds(tx: Tx, table: string): Promise<void>;
}

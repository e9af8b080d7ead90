import type { Tx } from './tx';

/** Maps a table to the highest id that it has ever given out, which its rows may no longer show. */
export type HighestIds = Readonly<Record<string, number>>;

/** Each table with a numeric `id` has a counter, so that no id is used twice. */
export interface IdCounters {
  /** Selects each counter's table as `name`, and the highest id that it has given out as `id`. */
  readonly listSql: string;
  /** Makes a table's new rows continue after its present rows, and after `id`. It never sets a counter back. */
  raise(tx: Tx, table: string, id: number): Promise<void>;
  /** Gives out ids for rows that the caller will insert, in rising order. */
  take(tx: Tx, table: string, count: number): Promise<number[]>;
}

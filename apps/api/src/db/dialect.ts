import type { Options } from '@mikro-orm/core';
import type { RoomNeed } from '../platform/disk';
import type { BackupDialect } from './backup/backup-dialect';
import type { IdCounters } from './id-counters';
import type { Locks } from './locks';
import type { Query, SqlValue } from './sql';
import type { Tx } from './tx';

export interface QueryOptions {
  /** Marks a query that can take seconds, so that it gets more time and quick queries do not wait behind it. */
  readonly isSlow?: boolean;
}

/** A dialect holds everything that differs between SQLite and PostgreSQL. */
export interface Dialect {
  readonly ormOptions: Options;
  readonly locks: Locks;
  readonly backup: BackupDialect;
  readonly idCounters: IdCounters;
  /** Selects the engine's name and version, as `engine`. */
  readonly engineSql: string;
  /** The database is in this folder, unless it is a server of its own. */
  readonly storageFolder: string | undefined;
  /** Selects the size of the data and its indexes, as `bytes`. */
  readonly usedBytesSql: string;
  /** Says what room an upgrade of a database of this size needs on this machine, apart from its backup. */
  listUpgradeNeeds(em: Tx, usedBytes: number): Promise<RoomNeed[]>;
  /** Converts a time to the value that raw SQL can compare with a time column. */
  encodeTime(time: Date): SqlValue;
  /** Builds the SQL that reads a time column as milliseconds since 1970. */
  epochMillisecondsSql(column: string): string;
  /** Builds a query for the `name` and `type` of each column. It returns no rows if the table does not exist. */
  listColumnsSql(table: string): string;
  /** Follows `from`, and has a row for each item of a bound JSON list. The item is in the column `value`. */
  readonly jsonItemsSql: string;
  /** Runs a read-only query without blocking the main thread. */
  query(em: Tx, query: Query, options: QueryOptions): Promise<unknown[]>;
  /** Makes this transaction use indexes, even if the planner's statistics still say that a table is small. */
  preferIndexes(tx: Tx): Promise<void>;
  /** Throws if the database's storage has disappeared in a way that the driver would not notice. */
  assertStorageExists(): void;
  /** Removes copies of deleted rows from the disk, as far as the database allows. */
  purgeDeletedRows(em: Tx): Promise<void>;
  /** Makes deleting give space back to the file system. The first call can take seconds, and keeps writers out. */
  enableShrinking(em: Tx): Promise<void>;
  /** Throws a `SetupError` if the database's encoding lacks some characters. */
  assertStoresAnyText(em: Tx): Promise<void>;
  /** Explains an error to the operator in one line, with the fix. `message` is the driver's. */
  describeFailure(code: string, message: string): string;
  close(): Promise<void>;
}

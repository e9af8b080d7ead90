import type { MikroORM } from '@mikro-orm/core';
import { DiskFullError, minFreeBytes, readFreeBytes } from '../platform/disk';
import { withDeadline } from './deadline';
import type { Dialect, QueryOptions } from './dialect';
import { refuseWriteDuringRestore, restoreMarkerSql } from './restore-marker';
import { unavailableError, withRetries } from './retry';
import type { Schema } from './schema';
import type { Query, SqlValue } from './sql';
import { forkEntityManager, runTransaction } from './transaction';
import type { Tx } from './tx';

/** Reads look for the restore marker at most this often. */
const restoreCheckMs = 50;

/** Services reach the database through this class. `openDatabase` creates one. */
export class Database {
  /** The time is on the scale of `performance.now()`. */
  private nextRestoreCheckAt = Infinity;

  constructor(
    readonly orm: MikroORM,
    readonly dialect: Dialect,
    readonly schema: Schema,
    /** The disk of this folder is the one that fills: the database's own, or else that of its backups. */
    private readonly folder: string,
    private readonly ownRestoreMarker?: string,
  ) {}

  /** Gives a view of this database that may write during the restore which has set this marker. */
  forRestore(marker: string): Database {
    return new Database(this.orm, this.dialect, this.schema, this.folder, marker);
  }

  /** Runs the work outside a transaction. The work is retried if the database is locked. */
  read<T>(work: (em: Tx) => Promise<T>): Promise<T> {
    const attempt = async (): Promise<T> => {
      const em = forkEntityManager(this);
      await this.checkForRestore(() => em.execute(restoreMarkerSql));
      return work(em);
    };
    return withDeadline(() => withRetries(attempt));
  }

  /**
   * Runs the work in a transaction, and resolves after the commit. The work may run more than once.
   * It must use only the `tx` that it is given: SQLite has one connection, and any other query would wait for it.
   */
  write<T>(work: (tx: Tx) => Promise<T>): Promise<T> {
    const attempt = (): Promise<T> =>
      runTransaction(this, async (tx) => {
        await refuseWriteDuringRestore(tx, this.ownRestoreMarker);
        return work(tx);
      });
    return withDeadline(() => withRetries(attempt));
  }

  /**
   * Runs a read-only query without blocking the main thread.
   * PostgreSQL returns sums and times as strings, and SQLite returns them as numbers.
   */
  async query<Row>(
    sql: string,
    values: readonly SqlValue[] = [],
    options: QueryOptions = {},
  ): Promise<Row[]> {
    const run = (query: Query): Promise<unknown[]> =>
      this.dialect.query(forkEntityManager(this), query, options);
    const rows = await withRetries(async () => {
      await this.checkForRestore(() => run({ sql: restoreMarkerSql, values: [] }));
      return run({ sql, values });
    });
    return rows as Row[];
  }

  /** Makes every other transaction that asks for a lock of the same name wait until this transaction ends. */
  lock(tx: Tx, name: string): Promise<void> {
    return this.dialect.locks.lockName(tx, name);
  }

  /** Removes copies of deleted rows from the disk, as far as the database allows. */
  purgeDeletedRows(): Promise<void> {
    return this.read((em) => this.dialect.purgeDeletedRows(em));
  }

  /** Says whether this much of the disk is free. By default, that is whether it is not nearly full. */
  async hasRoom(freeBytes = minFreeBytes): Promise<boolean> {
    return (await readFreeBytes(this.folder)) >= freeBytes;
  }

  /** Whatever stores bulk calls this first, so that an inquiry always has room. */
  async requireRoom(freeBytes?: number): Promise<void> {
    if (!(await this.hasRoom(freeBytes))) throw new DiskFullError();
  }

  /** If this fails, new rows use the space of deleted ones, and the next start tries again. */
  async enableShrinking(): Promise<void> {
    await withRetries(() => this.dialect.enableShrinking(forkEntityManager(this))).catch(() => undefined);
  }

  /** From now on, reads are refused during a restore as writes are, because they would find only part of the data. */
  refuseReadsDuringRestore(): void {
    this.nextRestoreCheckAt = 0;
  }

  async close(): Promise<void> {
    await this.dialect.close();
    await this.orm.close();
  }

  private async checkForRestore(findMarkers: () => Promise<unknown[]>): Promise<void> {
    const now = performance.now();
    if (now < this.nextRestoreCheckAt) return;
    if ((await findMarkers()).length > 0) throw unavailableError('RESTORING');
    this.nextRestoreCheckAt = now + restoreCheckMs;
  }
}

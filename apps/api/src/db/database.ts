import { MikroORM } from '@mikro-orm/core';
import type { Config } from '../platform/config';
import { causeCode, SetupError } from '../platform/errors';
import { backUp } from './backup/write-backup';
import type { BackupSummary } from './backup/backup-file';
import { safetyBackupPath } from './backup/backup-folder';
import { valuesOf, type Cell, type PlainRows } from './bulk';
import type { Dialect } from './dialect';
import type { SqlValue } from './sql';
import type { Tx } from './tx';
import { checkSchema, migrate, migrationNames, migrationOptions } from './migrate';
import { withDeadline, withRetries } from './retry';
import { restoreMark } from './restore-marker';
import type { Schema } from './schema';

const silence = (): void => undefined;

/** Only the driver in use is loaded. */
async function dialectOf({ databaseUrl, dataDir }: Config): Promise<Dialect> {
  return databaseUrl
    ? (await import('./postgres/postgres-dialect')).postgres(databaseUrl)
    : (await import('./sqlite/sqlite-dialect')).sqlite(dataDir);
}

export class Database {
  private constructor(
    readonly orm: MikroORM,
    private readonly dialect: Dialect,
    readonly schema: Schema,
  ) {}

  /** Connects, and brings the schema up to date. A database that holds an earlier schema is backed up first. */
  static async open(config: Config, schema: Schema): Promise<Database> {
    const db = await Database.connect(config, schema);
    return db.closeUnless(async () => {
      if ((await db.checkSchema()) === migrationNames.length) return;
      await db.maintain(async (tx) => {
        const executed = await checkSchema(tx, db.copying);
        const now = new Date();
        if (executed > 0 && executed < migrationNames.length)
          await db.backUp(safetyBackupPath(config.backupDir, 'migration', now), now);
        await migrate(tx);
      });
    });
  }

  /** Leaves the schema as it finds it. */
  static async connect(config: Config, schema: Schema): Promise<Database> {
    const dialect = await dialectOf(config);
    const orm = MikroORM.initSync({
      ...dialect.ormOptions,
      ...migrationOptions,
      entities: [...schema.entities],
      ensureDatabase: false,
      forceUtcTimezone: true,
      // Both libraries would print SQL, with visitors' text in it, to stdout.
      logger: silence,
      driverOptions: { ...dialect.ormOptions.driverOptions, log: { warn: silence, error: silence } },
    });
    const db = new Database(orm, dialect, schema);
    return db.closeUnless(() => db.read((em) => em.execute('select 1')));
  }

  read<T>(work: (em: Tx) => Promise<T>): Promise<T> {
    return withDeadline(withRetries(() => work(this.fork())));
  }

  /**
   * Runs the work in a transaction, and resolves after the commit. The work may run more than once.
   * It must use only the handle it is given: SQLite has one connection, and another query would wait for it.
   */
  write<T>(work: (tx: Tx) => Promise<T>): Promise<T> {
    return withDeadline(
      withRetries(() =>
        this.transaction(async (tx) => {
          if (await restoreMark(tx))
            throw Object.assign(new Error('A restore is under way'), { code: 'RESTORING' });
          return work(tx);
        }),
      ),
    );
  }

  /** A transaction for a migration or a restore. It holds the schema lock, and may take as long as it needs. */
  maintain<T>(work: (tx: Tx) => Promise<T>): Promise<T> {
    return withRetries(() =>
      this.transaction(async (tx) => {
        await this.dialect.lockSchema(tx);
        return work(tx);
      }),
    );
  }

  /** @returns how many migrations have run */
  checkSchema(): Promise<number> {
    return this.read((em) => checkSchema(em, this.copying));
  }

  /** @param lock whether the caller keeps writers out, and so knows that no restore is under way */
  backUp(file: string, now: Date, lock?: 'held'): Promise<BackupSummary> {
    return withRetries(() => backUp(this.copying, this.schema, this.fork(), file, now, lock === 'held'));
  }

  get copying(): Dialect['copying'] {
    return this.dialect.copying;
  }

  run(tx: Tx, sql: string): Promise<void> {
    return this.dialect.run(tx, sql);
  }

  lock(tx: Tx, name: string): Promise<void> {
    return this.dialect.lock(tx, name);
  }

  preferIndexes(tx: Tx): Promise<void> {
    return this.dialect.preferIndexes(tx);
  }

  /**
   * A query that holds up no page. PostgreSQL gives sums and times as strings, and SQLite as numbers.
   * @param pace one that can take seconds does not hold up the other queries either
   */
  async query<Row>(sql: string, values: readonly SqlValue[] = [], pace?: 'slow'): Promise<Row[]> {
    return (await withRetries(() => this.dialect.query(this.fork(), sql, values, pace === 'slow'))) as Row[];
  }

  get search(): Dialect['search'] {
    return this.dialect.search;
  }

  time(moment: Date): SqlValue {
    return this.dialect.time(moment);
  }

  milliseconds(column: string): string {
    return this.dialect.milliseconds(column);
  }

  /** Inserts many rows in one statement. `into` names the table and its columns. */
  async insertRows(tx: Tx, into: string, rows: readonly (readonly Cell[])[], onConflict = ''): Promise<void> {
    if (rows.length > 0)
      await this.dialect.run(tx, `insert into ${into} ${valuesOf(rows, this.dialect.quote)} ${onConflict}`);
  }

  /** Like `insertRows`, and a quarter quicker on PostgreSQL. */
  async insertPlainRows(tx: Tx, plain: PlainRows, onConflict = ''): Promise<void> {
    const { table, columns, rows } = plain;
    if (rows.length === 0) return;
    const source = this.dialect.selectRows?.(plain) ?? valuesOf(rows, this.dialect.quote);
    await this.dialect.run(tx, `insert into ${table} (${columns.join(', ')}) ${source} ${onConflict}`);
  }

  purgeDeletedRows(): Promise<void> {
    return this.read((em) => this.dialect.purgeDeletedRows(em));
  }

  async ping(): Promise<void> {
    await this.read((em) => em.execute('select count(*) from secret'));
  }

  async close(): Promise<void> {
    await this.dialect.close();
    await this.orm.close();
  }

  /** A database's failure, as one line for the operator. */
  explained(error: unknown): unknown {
    const code = causeCode(error);
    return code ? new SetupError(this.dialect.explain(code)) : error;
  }

  /** For a step of opening, whose failure is the operator's to mend. */
  private async closeUnless(succeeds: () => Promise<unknown>): Promise<this> {
    try {
      await succeeds();
      return this;
    } catch (error) {
      await this.close();
      throw this.explained(error);
    }
  }

  private async transaction<T>(work: (tx: Tx) => Promise<T>): Promise<T> {
    const result = await this.fork().transactional((tx) => {
      this.dialect.beginWrite();
      return work(tx);
    });
    this.dialect.checkPresence();
    return result;
  }

  private fork(): Tx {
    this.dialect.checkPresence();
    return this.orm.em.fork({ disableContextResolution: true }) as Tx;
  }
}

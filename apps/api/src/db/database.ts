import { MikroORM, type EntitySchema } from '@mikro-orm/core';
import type { Config } from '../config';
import { errorCode, Refusal, SetupError } from '../refusal';
import { valuesOf, type Cell } from './bulk';
import type { Dialect, SqlValue, Tx } from './dialect';
import { isUpToDate, migrate, migrationOptions } from './migrate';
import { withDeadline, withRetries } from './outage';

const silence = (): void => undefined;

/** Only the driver in use is loaded. */
async function dialectOf({ databaseUrl, dataDir }: Config): Promise<Dialect> {
  return databaseUrl
    ? (await import('./postgres')).postgres(databaseUrl)
    : (await import('./sqlite')).sqlite(dataDir);
}

export class Database {
  private constructor(
    readonly orm: MikroORM,
    private readonly dialect: Dialect,
  ) {}

  /** Connects, and brings the schema up to date. */
  static async open(config: Config, entities: EntitySchema[]): Promise<Database> {
    const dialect = await dialectOf(config);
    const orm = MikroORM.initSync({
      ...dialect.ormOptions,
      ...migrationOptions,
      entities,
      ensureDatabase: false,
      forceUtcTimezone: true,
      // Both libraries would print SQL, with visitors' text in it, to stdout.
      logger: silence,
      driverOptions: { ...dialect.ormOptions.driverOptions, log: { warn: silence, error: silence } },
    });
    const db = new Database(orm, dialect);
    try {
      await db.read((em) => em.execute('select 1'));
      if (!(await db.read(isUpToDate))) await withRetries(() => db.transaction((tx) => migrate(tx, dialect)));
      return db;
    } catch (error) {
      await db.close();
      const code = error instanceof Refusal ? error.details.code : errorCode(error);
      throw code ? new SetupError(dialect.explain(code)) : error;
    }
  }

  read<T>(work: (em: Tx) => Promise<T>): Promise<T> {
    return withDeadline(withRetries(() => work(this.fork())));
  }

  /**
   * Runs the work in a transaction, and resolves after the commit. The work may run more than once.
   * It must use only the handle it is given: SQLite has one connection, and another query would wait for it.
   */
  write<T>(work: (tx: Tx) => Promise<T>): Promise<T> {
    return withDeadline(withRetries(() => this.transaction(work)));
  }

  lock(tx: Tx, name: string): Promise<void> {
    return this.dialect.lock(tx, name);
  }

  /** For a query that may be slow. PostgreSQL gives sums and times as strings, and SQLite as numbers. */
  async query<Row>(sql: string, values: readonly SqlValue[] = []): Promise<Row[]> {
    return (await withRetries(() => this.dialect.query(this.fork(), sql, values))) as Row[];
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

  scrub(): Promise<void> {
    return this.read((em) => this.dialect.scrub(em));
  }

  async ping(): Promise<void> {
    await this.read((em) => em.execute('select count(*) from secret'));
  }

  async close(): Promise<void> {
    await this.dialect.close();
    await this.orm.close();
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

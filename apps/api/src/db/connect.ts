import { MikroORM } from '@mikro-orm/core';
import type { Config } from '../platform/config';
import { causeCode, SetupError } from '../platform/errors';
import { Database } from './database';
import type { Dialect } from './dialect';
import { migrationOptions } from './migrate';
import type { Schema } from './schema';

const discardLog = (): void => undefined;

/** The dialects are imported on demand, so that only the driver in use is loaded. */
async function loadDialect({ databaseUrl, dataDir }: Config): Promise<Dialect> {
  if (databaseUrl) {
    const { createPostgresDialect } = await import('./postgres/postgres-dialect');
    return createPostgresDialect(databaseUrl);
  }
  const { createSqliteDialect } = await import('./sqlite/sqlite-dialect');
  return createSqliteDialect(dataDir);
}

/** Turns a database failure into a one-line message for the operator. Any other error is returned unchanged. */
export function toSetupError(db: Database, error: unknown): unknown {
  const code = causeCode(error);
  if (!code) return error;
  const message = error instanceof Error && error.cause instanceof Error ? error.cause.message : '';
  return new SetupError(db.dialect.describeFailure(code, message));
}

/**
 * Connects without migrating, for commands that must leave the schema as it is.
 * @param onlyReads accepts a database in any encoding, so that a backup can take the data out of it
 */
export async function connectDatabase(
  config: Config,
  schema: Schema,
  { onlyReads = false } = {},
): Promise<Database> {
  const dialect = await loadDialect(config);
  const orm = MikroORM.initSync({
    ...dialect.ormOptions,
    migrations: migrationOptions,
    entities: [...schema.entities],
    ensureDatabase: false,
    forceUtcTimezone: true,
    // MikroORM and Knex would both print SQL to stdout, with visitors' text in it.
    logger: discardLog,
    driverOptions: { ...dialect.ormOptions.driverOptions, log: { warn: discardLog, error: discardLog } },
  });
  const db = new Database(orm, dialect, schema, dialect.storageFolder ?? config.backupDir);
  try {
    await db.read((em) => em.execute('select 1'));
    if (!onlyReads) await db.read((em) => dialect.assertStoresAnyText(em));
    return db;
  } catch (error) {
    await db.close();
    throw toSetupError(db, error);
  }
}

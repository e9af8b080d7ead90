import { TableNotFoundException } from '@mikro-orm/core';
import { MigrationRunner, MigrationStorage } from '@mikro-orm/migrations';
import { SetupError } from '../refusal';
import type { Dialect, Tx } from './dialect';
import { Foundation } from './migrations/0001-foundation';
import { BackOffice } from './migrations/0002-back-office';
import { Blog } from './migrations/0003-blog';
import { Analytics } from './migrations/0004-analytics';

/** In order. A released migration is never edited or renamed: a change is a new one. */
const migrations = {
  '0001-foundation': Foundation,
  '0002-back-office': BackOffice,
  '0003-blog': Blog,
  '0004-analytics': Analytics,
};

const options = { tableName: 'migration', transactional: true, disableForeignKeys: false };

export const migrationOptions = { migrations: options };

/** Only reads, so a command can start while another process is writing. */
export async function isUpToDate(em: Tx): Promise<boolean> {
  const executed = await em
    .execute<{ name: string }[]>('select name from migration')
    .catch((error: unknown) => {
      if (error instanceof TableNotFoundException) return [];
      throw error;
    });
  const unknown = executed.find(({ name }) => !(name in migrations));
  if (unknown) {
    throw new SetupError(
      `This database was written by a newer Postern (migration ${unknown.name}). Upgrade Postern.`,
    );
  }
  return executed.length === Object.keys(migrations).length;
}

/**
 * Runs whatever is pending in the caller's transaction. The ORM's `Migrator` takes no lock and makes queries
 * outside the transaction, so its parts are used directly.
 */
export async function migrate(tx: Tx, dialect: Dialect): Promise<void> {
  await dialect.lockSchema(tx);
  const driver = tx.getDriver();
  const storage = new MigrationStorage(driver, options);
  const runner = new MigrationRunner(driver, options, tx.config);
  for (const part of [storage, runner]) part.setMasterMigration(tx.getTransactionContext());
  await storage.ensureTable();
  const executed = await storage.executed();
  for (const [name, Migration] of Object.entries(migrations)) {
    if (executed.includes(name)) continue;
    await runner.run(new Migration(driver, tx.config), 'up');
    await storage.logMigration({ name, context: undefined });
  }
}

import { MigrationRunner, MigrationStorage } from '@mikro-orm/migrations';
import { SetupError } from '../platform/errors';
import type { Copying } from './backup/backup-dialect';
import type { Tx } from './tx';
import { Foundation } from './migrations/0001-foundation';
import { BackOffice } from './migrations/0002-back-office';
import { Blog } from './migrations/0003-blog';
import { Analytics } from './migrations/0004-analytics';
import { beingRestored, restoreMark } from './restore-marker';

/** In order. A released migration is never edited or renamed: a change is a new one. */
const migrations = {
  '0001-foundation': Foundation,
  '0002-back-office': BackOffice,
  '0003-blog': Blog,
  '0004-analytics': Analytics,
};

export const migrationNames = Object.keys(migrations);

const options = { tableName: 'migration', transactional: true, disableForeignKeys: false };

export const migrationOptions = { migrations: options };

/** Refuses a database that a newer release wrote. It only reads, so a command can start while another process is writing. */
export async function migrationsRun(em: Tx, copying: Copying): Promise<number> {
  if ((await em.execute(copying.columnsSql('migration'))).length === 0) return 0;
  const executed = await em.execute<{ name: string }[]>('select name from migration');
  const unknown = executed.find(({ name }) => !migrationNames.includes(name));
  if (unknown) {
    throw new SetupError(
      `This database was written by a newer Postern (migration ${unknown.name}). Upgrade Postern, or restore an earlier backup into an empty database.`,
    );
  }
  return executed.length;
}

/** Also refuses half a restore. @returns how many migrations have run */
export async function checkSchema(em: Tx, copying: Copying): Promise<number> {
  const count = await migrationsRun(em, copying);
  if (count > 0 && (await restoreMark(em))) throw beingRestored();
  return count;
}

/**
 * Runs whatever is pending in the caller's transaction, which holds the schema lock. The ORM's `Migrator` takes
 * no lock and makes queries outside the transaction, so its parts are used directly.
 * @param count stops at the schema of an earlier release
 */
export async function migrate(tx: Tx, count?: number): Promise<void> {
  const driver = tx.getDriver();
  const storage = new MigrationStorage(driver, options);
  const runner = new MigrationRunner(driver, options, tx.config);
  for (const part of [storage, runner]) part.setMasterMigration(tx.getTransactionContext());

  await storage.ensureTable();
  const executed = await storage.executed();
  for (const [name, Migration] of Object.entries(migrations).slice(0, count)) {
    if (executed.includes(name)) continue;
    await runner.run(new Migration(driver, tx.config), 'up');
    await storage.logMigration({ name, context: undefined });
  }
}

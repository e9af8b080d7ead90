import { stat } from 'node:fs/promises';
import { causeCode, SetupError } from '../../platform/errors';
import { randomSecret } from '../../platform/secrets';
import type { Column } from './backup-dialect';
import type { Database } from '../database';
import type { Tx } from '../tx';
import { migrate, migrationNames, migrationsRun } from '../migrate';
import { restoreMark } from '../restore-marker';
import { readBackup, tooNew, type BackupSummary, type Rows } from './backup-file';
import type { BackupPolicy } from '../schema';

/** Reads the whole file, and refuses it unless this release can load it. */
export async function checkBackup(file: string, { keptTables }: BackupPolicy): Promise<BackupSummary> {
  if ((await stat(file).catch(() => undefined))?.isFile() === false) {
    throw new SetupError(
      `${file} is not a regular file, and a backup is read twice. Save it as a file first.`,
    );
  }
  const contents = await readBackup(file);
  const isKnown =
    contents.header.migrations.every((name, index) => name === migrationNames[index]) &&
    Object.keys(contents.columns).every((table) => keptTables.includes(table));
  if (!isKnown) throw tooNew(file);
  return contents;
}

/**
 * Loads a backup that has been checked, a line to a transaction. Until it is done the database bears a mark,
 * by which every other write is refused and no server starts.
 */
export class Restoration {
  private readonly mark = randomSecret();
  private readonly targets = new Map<string, Column[]>();

  constructor(
    private readonly db: Database,
    private readonly contents: BackupSummary,
  ) {}

  /**
   * One transaction, so a refusal or a crash changes nothing.
   * @param rescue called if there is data, while nobody can add to it. It throws to keep that data.
   */
  begin(rescue: () => Promise<unknown>): Promise<void> {
    const { db } = this;
    return db.maintain(async (tx) => {
      const isOurs = (await migrationsRun(tx, db.copying)) > 0;
      if (isOurs) await db.copying.keepWritersOut(tx);
      else await this.refuseForeignTables(tx);
      // What a restore that was cut off left behind is no data.
      if (isOurs && !(await restoreMark(tx)) && (await this.holdsData(tx))) await rescue();

      // The keys stay, because a running server is using them.
      const keys = isOurs
        ? await tx.execute<{ name: string; value: string }[]>(
            "select name, value from secret where name <> 'restore'",
          )
        : [];
      for (const table of [...db.schema.leftOutTables, ...db.schema.keptTables.toReversed()])
        await db.run(tx, `drop table if exists "${table}"`);
      await migrate(tx, this.contents.header.migrations.length);
      await db.insertRows(tx, 'secret (name, value)', [
        ...keys.map(({ name, value }) => [name, value]),
        ['restore', this.mark],
      ]);
      await this.findTargets(tx);
    });
  }

  async finish(file: string): Promise<void> {
    await readBackup(file, (rows) => this.step(rows.table, (tx) => this.load(tx, rows)));
    await this.step('migration', async (tx) => {
      for (const [table, columns] of this.targets) {
        if (columns.some(({ name, type }) => name === 'id' && type !== 'text'))
          await this.db.copying.resumeIds(tx, table);
      }
      await migrate(tx);
      await tx.execute("delete from secret where name = 'restore'");
    });
    await this.db.purgeDeletedRows();
  }

  private columnsOf(tx: Tx, table: string): Promise<Column[]> {
    return tx.execute<Column[]>(this.db.copying.columnsSql(table));
  }

  private async refuseForeignTables(tx: Tx): Promise<void> {
    for (const table of [...this.db.schema.keptTables, ...this.db.schema.leftOutTables]) {
      if ((await this.columnsOf(tx, table)).length === 0) continue;
      throw new SetupError(
        `The database has a table "${table}" that is not Postern's. Restore into a database of its own.`,
      );
    }
  }

  private async holdsData(tx: Tx): Promise<boolean> {
    for (const table of this.db.schema.keptTables) {
      if (
        (await this.columnsOf(tx, table)).length > 0 &&
        (await tx.execute(`select 1 from "${table}" limit 1`)).length > 0
      )
        return true;
    }
    return false;
  }

  private async findTargets(tx: Tx): Promise<void> {
    for (const [table, names] of Object.entries(this.contents.columns)) {
      const known = await this.columnsOf(tx, table);
      const targets = names.flatMap((name) => known.find((column) => column.name === name) ?? []);
      if (targets.length < names.length)
        throw new SetupError(`The backup has a column that the table ${table} does not. Use another backup.`);
      this.targets.set(table, targets);
    }
  }

  private load(tx: Tx, { table, rows }: Rows): Promise<void> {
    const targets = this.targets.get(table) ?? [];
    const names = targets.map(({ name, type }) => (type === 'rowid' ? 'rowid' : `"${name}"`));
    const cells = rows.map((row) =>
      targets.map((column, index) => {
        const value = row[index] ?? null;
        return value === null ? null : this.db.copying.storable(column, value);
      }),
    );
    return this.db.insertRows(tx, `"${table}" (${names.join(', ')})`, cells);
  }

  private async step(table: string, work: (tx: Tx) => Promise<void>): Promise<void> {
    try {
      await this.db.maintain(async (tx) => {
        if ((await restoreMark(tx)) !== this.mark)
          throw new SetupError('Another restore was started, and has taken over.');
        await work(tx);
      });
    } catch (error) {
      if (error instanceof SetupError) throw error;
      // The driver's own words would quote the rows.
      const code = causeCode(error);
      throw new SetupError(
        `The restore stopped at the table ${table} (${code ?? 'unknown cause'}). Check the database and its disk, and run it again.`,
      );
    }
  }
}

import { stat } from 'node:fs/promises';
import { causeCode, SetupError } from '../../platform/errors';
import { randomSecret } from '../../platform/secrets';
import type { BoundValue } from '../bound-sql';
import type { Database } from '../database';
import { insertRows, type NamedRow } from '../insert-rows';
import { countMigrationsRun, migrate, migrationNames } from '../migrate';
import { readRestoreMarker, restoreMarkerName } from '../restore-marker';
import { mergeRevocations, type RevocationRow } from '../revocations';
import type { BackupPolicy } from '../schema';
import { withSchemaLock } from '../schema-lock';
import { saveSettingRows } from '../setting-rows';
import type { Tx } from '../tx';
import type { BackupValue, Column } from './backup-dialect';
import type { BackupSummary, RowsLine } from './backup-file';
import {
  carryOverName,
  gatherCarryOver,
  nothingToCarry,
  readInterruptedCarryOver,
  type CarryOver,
} from './carry-over';
import { describeProgress, type OnProgress } from './progress';
import { newerBackupError, readBackup } from './read-backup';

/** Only the error's code is shown, because the driver's message would quote the rows. */
function failedReplacementError(error: unknown): SetupError {
  if (error instanceof SetupError) return error;
  const code = causeCode(error) ?? 'unknown cause';
  const reason = /^(SQLITE_(FULL|IOERR)|53100)/.test(code)
    ? `The disk cannot take the backup beside the present data (${code}). Free some space, or restore into an empty database.`
    : `The backup did not go into the database (${code}). Check the database, or use another backup.`;
  return new SetupError(`${reason} Nothing was changed.`);
}

const bytesTypes = ['blob', 'bytea'];

/** Reads the whole file, and throws unless this release can restore it. */
export async function checkBackup(
  file: string,
  { keptTables, droppedTables }: BackupPolicy,
  identities: readonly string[],
  onProgress?: OnProgress,
): Promise<BackupSummary> {
  const stats = await stat(file).catch(() => undefined);
  if (stats && !stats.isFile()) {
    throw new SetupError(
      `${file} is not a regular file, and a backup is read twice. Save it as a file first.`,
    );
  }
  const summary = await readBackup(file, identities, (_line, done) =>
    onProgress?.(describeProgress('Checking the file', done)),
  );
  const knowsMigrations = summary.header.migrations.every((name, index) => name === migrationNames[index]);
  const knowsTables = Object.keys(summary.columns).every((table) =>
    [...keptTables, ...droppedTables].includes(table),
  );
  if (!knowsMigrations || !knowsTables) throw newerBackupError(file);
  return summary;
}

/**
 * Restores a backup that has passed `checkBackup`, in one transaction if it replaces data, and otherwise with one for each line,
 * which needs less room. Until it has finished, the restore marker makes every other write fail and keeps any server from starting.
 */
export class Restoration {
  private readonly marker = randomSecret();
  /** For each table, this holds the database's columns in the order in which the backup lists them. */
  private readonly targetColumns = new Map<string, Column[]>();
  private carryOver = nothingToCarry;
  /** If so, `begin` loads and migrates the rows, and otherwise `finish` does. */
  private replacesData = false;

  constructor(
    private readonly db: Database,
    private readonly file: string,
    private readonly summary: BackupSummary,
    private readonly identities: readonly string[],
    private readonly onProgress?: OnProgress,
  ) {}

  /** The file that holds the replaced data. It may be from an interrupted restore that this one completes. */
  get safetyBackup(): string | undefined {
    return this.carryOver.safetyBackup;
  }

  holdsData(): Promise<boolean> {
    return withSchemaLock(this.db, (tx) => this.lockAndLookForData(tx));
  }

  /**
   * Replaces all tables with those of the backup's schema, and sets the restore marker. If they held data, it also loads
   * the rows. This is one transaction, so a full disk, a row that the database refuses or a crash changes nothing.
   * @param backUpData is called if the database holds data, while writers are locked out. It gives the backup's file, or throws to keep that data.
   */
  async begin(backUpData: () => Promise<string>): Promise<void> {
    await withSchemaLock(this.db, async (tx) => {
      this.replacesData = await this.lockAndLookForData(tx);
      if (this.replacesData) this.carryOver = { ...nothingToCarry, safetyBackup: await backUpData() };
      this.onProgress?.('Emptying the tables');
      await this.replaceTables(tx);
      if (!this.replacesData) return;
      await this.load((line) => this.insertLine(tx, line));
      await this.migrateRestoredData(tx);
      this.onProgress?.('Writing to the disk');
    }).catch(async (error: unknown) => {
      await this.db.purgeDeletedRows().catch(() => undefined);
      throw this.replacesData ? failedReplacementError(error) : error;
    });
    // SQLite's log is now as large as the data.
    await this.db.purgeDeletedRows();
    await this.db.enableShrinking();
  }

  /**
   * Loads and migrates the rows unless `begin` has, and removes the restore marker.
   * @param revokeAgain gets the revocations that the backup does not know, before anyone else can use the data
   */
  async finish(
    revokeAgain: (db: Database, revocations: readonly RevocationRow[]) => Promise<void>,
  ): Promise<void> {
    if (!this.replacesData)
      await this.load((line) => this.runStep(line.table, (tx) => this.insertLine(tx, line)));
    const revocations = await this.runStep('migration', async (tx) => {
      if (!this.replacesData) await this.migrateRestoredData(tx);
      await saveSettingRows(tx, this.carryOver.settings);
      return mergeRevocations(tx, this.carryOver.revocations);
    });
    if (revocations.length > 0) await revokeAgain(this.db.forRestore(this.marker), revocations);
    await this.runStep('secret', (tx) =>
      tx.execute('delete from secret where name in (?, ?)', [restoreMarkerName, carryOverName]),
    );
    await this.db.purgeDeletedRows();
  }

  private async load(insert: (line: RowsLine) => Promise<void>): Promise<void> {
    await readBackup(this.file, this.identities, (line, done) => {
      this.onProgress?.(describeProgress('Restoring', done, this.summary.size));
      return insert(line);
    });
  }

  /** Locks writers out, and says whether the database holds data that is worth keeping. */
  private async lockAndLookForData(tx: Tx): Promise<boolean> {
    if ((await countMigrationsRun(this.db, tx)) === 0) {
      await this.refuseForeignTables(tx);
      return false;
    }
    await this.db.dialect.locks.lockOutWriters(tx);
    const wasInterrupted = (await readRestoreMarker(tx)) !== undefined;
    return !wasInterrupted && this.hasData(tx);
  }

  private async replaceTables(tx: Tx): Promise<void> {
    const { droppedTables, leftOutTables, keptTables } = this.db.schema;
    // The secrets are carried over, because a running server is using them.
    const secrets: NamedRow[] = (await this.tableExists(tx, 'secret'))
      ? await tx.execute('select name, value from secret where name not in (?, ?)', [
          restoreMarkerName,
          carryOverName,
        ])
      : [];
    this.carryOver = { ...this.carryOver, ...(await this.findCarryOver(tx)) };
    for (const table of [...droppedTables, ...leftOutTables, ...keptTables.toReversed()]) {
      await tx.execute(`drop table if exists "${table}"`);
    }
    await migrate(tx, this.summary.header.migrations.length);
    await insertRows(tx, 'secret', [
      ...secrets,
      { name: restoreMarkerName, value: this.marker },
      { name: carryOverName, value: JSON.stringify(this.carryOver) },
    ]);
    await this.findTargetColumns(tx);
  }

  private async findCarryOver(tx: Tx): Promise<CarryOver> {
    if ((await countMigrationsRun(this.db, tx)) === 0) return nothingToCarry;
    return (await readRestoreMarker(tx)) ? readInterruptedCarryOver(tx) : gatherCarryOver(this.db, tx);
  }

  /** The counters are raised twice, because a migration may insert rows, and may also create a table. */
  private async migrateRestoredData(tx: Tx): Promise<void> {
    await this.raiseIdCounters(tx);
    await migrate(tx);
    await this.raiseIdCounters(tx);
  }

  private async raiseIdCounters(tx: Tx): Promise<void> {
    const sources = [this.summary.header.highestIds, this.carryOver.highestIds];
    for (const table of this.db.schema.keptTables) {
      const columns = await this.listColumns(tx, table);
      if (!columns.some(({ name, type }) => name === 'id' && type.startsWith('int'))) continue;
      await this.db.dialect.idCounters.raise(tx, table, Math.max(...sources.map((ids) => ids?.[table] ?? 0)));
    }
  }

  private listColumns(tx: Tx, table: string): Promise<Column[]> {
    return tx.execute<Column[]>(this.db.dialect.listColumnsSql(table));
  }

  private async tableExists(tx: Tx, table: string): Promise<boolean> {
    return (await this.listColumns(tx, table)).length > 0;
  }

  /** Another program's table that has the name of one of ours must not be dropped. */
  private async refuseForeignTables(tx: Tx): Promise<void> {
    for (const table of [...this.db.schema.keptTables, ...this.db.schema.leftOutTables]) {
      if (!(await this.tableExists(tx, table))) continue;
      throw new SetupError(
        `The database has a table "${table}" that is not Postern's. Restore into a database of its own.`,
      );
    }
  }

  private async hasData(tx: Tx): Promise<boolean> {
    for (const table of this.db.schema.keptTables) {
      if (!(await this.tableExists(tx, table))) continue;
      const rows = await tx.execute(`select 1 from "${table}" limit 1`);
      if (rows.length > 0) return true;
    }
    return false;
  }

  private async findTargetColumns(tx: Tx): Promise<void> {
    for (const [table, names] of Object.entries(this.summary.columns)) {
      const existing = await this.listColumns(tx, table);
      const targets = names.flatMap((name) => existing.find((column) => column.name === name) ?? []);
      if (targets.length < names.length) {
        throw new SetupError(`The backup has a column that the table ${table} does not. Use another backup.`);
      }
      this.targetColumns.set(table, targets);
    }
  }

  private insertLine(tx: Tx, { table, rows }: RowsLine): Promise<void> {
    const columns = this.targetColumns.get(table) ?? [];
    const namedRows = rows.map((values) => {
      const row: Record<string, BoundValue> = {};
      for (const [index, column] of columns.entries()) {
        const value = values[index] ?? null;
        // A search table on SQLite keeps its id in the rowid.
        const name = column.type === 'rowid' ? 'rowid' : column.name;
        row[name] = this.importValue(column, value);
      }
      return row;
    });
    return insertRows(tx, table, namedRows);
  }

  private importValue(column: Column, value: BackupValue): BoundValue {
    if (typeof value === 'object') return value as Buffer | null;
    // Version 1 has bytes as hexadecimal text.
    if (bytesTypes.includes(column.type)) return Buffer.from(String(value), 'hex');
    return this.db.dialect.backup.importValue(column, value);
  }

  private async runStep<T>(table: string, work: (tx: Tx) => Promise<T>): Promise<T> {
    try {
      return await withSchemaLock(this.db, async (tx) => {
        if ((await readRestoreMarker(tx)) !== this.marker) {
          throw new SetupError('Another restore was started, and has taken over.');
        }
        return work(tx);
      });
    } catch (error) {
      if (error instanceof SetupError) throw error;
      // Only the code is shown, because the driver's message would quote the rows.
      const code = causeCode(error);
      throw new SetupError(
        `The restore stopped at the table ${table} (${code ?? 'unknown cause'}). Check the database and its disk, and run it again.`,
      );
    }
  }
}

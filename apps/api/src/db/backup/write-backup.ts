import { randomUUID } from 'node:crypto';
import { mkdir, open, rename, rm, type FileHandle } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { encryptText, makeKeyPair, type KeyPair } from '@postern/contracts/age';
import { encryptStream } from '../../platform/age-streams';
import { readFreeBytes, reserveBytes } from '../../platform/disk';
import { errorCode, SetupError } from '../../platform/errors';
import type { StoredSettings } from '../../platform/stored-settings';
import type { Database } from '../database';
import { restoreMarkerSql, unfinishedRestoreError } from '../restore-marker';
import { withRetries } from '../retry';
import { forkEntityManager } from '../transaction';
import type { BackupValue, Column, RowReader } from './backup-dialect';
import { backupFormat, versionFor, type BackupSummary, type RowCounts, type RowsLine } from './backup-file';
import { compressLines, type Line } from './compress-lines';
import { describeProgress, type OnProgress } from './progress';
import { readBackup } from './read-backup';

interface BackupOptions {
  /** The file is encrypted to these public keys from the environment. Without any, those that the database holds apply. */
  readonly recipients: readonly string[];
  /**
   * A restore sets this when it backs up the data that it will replace. It has locked the table that holds the
   * restore marker, so looking for the marker would wait for that lock.
   */
  readonly skipRestoreCheck?: boolean;
  readonly onProgress?: OnProgress;
}

/** A restore loads each line in one transaction, so lines are kept short. */
const lineLimit = { rows: 1000, characters: 500_000 };

/** Tables with one of these columns are fetched a few rows at a time, to limit memory use. */
const largeColumns = ['bytes', 'content', 'terms', 'patch_after'];

const checkRoomEveryBytes = 1e6;

const fileSystemErrorCodes = /^E(ACCES|PERM|ROFS|NOSPC|DQUOT|FBIG|NOTDIR|ISDIR|EXIST|NOENT)$/;

async function readAllRows(readRows: RowReader, sql: string): Promise<BackupValue[][]> {
  const rows = [];
  for await (const row of readRows(sql, 100)) rows.push(row);
  return rows;
}

async function listKeptColumns(db: Database, readRows: RowReader, table: string): Promise<Column[]> {
  const rows = await readAllRows(readRows, db.dialect.listColumnsSql(table));
  return rows
    .map(([name, type]) => ({ name: String(name), type: String(type) }))
    .filter(({ name }) => !db.schema.leftOutColumns.includes(`${table}.${name}`));
}

async function* exportTable(db: Database, readRows: RowReader, table: string): AsyncGenerator<RowsLine> {
  const keptColumns = await listKeptColumns(db, readRows, table);
  // The schema of an earlier release may not have this table yet.
  if (keptColumns.length === 0) return;
  const columns = keptColumns.map(({ name }) => name);
  const selectList = keptColumns.map((column) => db.dialect.backup.exportSql(column)).join(', ');
  const rowsPerFetch = columns.some((name) => largeColumns.includes(name)) ? 25 : 1000;

  let rows: BackupValue[][] = [];
  let characters = 0;
  for await (const row of readRows(`select ${selectList} from "${table}"`, rowsPerFetch)) {
    rows.push(row);
    for (const value of row) characters += value === null || typeof value === 'number' ? 8 : value.length;
    if (rows.length < lineLimit.rows && characters < lineLimit.characters) continue;
    yield { table, columns, rows };
    rows = [];
    characters = 0;
  }
  if (rows.length > 0) yield { table, columns, rows };
}

async function* exportDatabase(
  db: Database,
  readRows: RowReader,
  now: Date,
  skipRestoreCheck = false,
): AsyncGenerator<Line> {
  if (!skipRestoreCheck) {
    const markers = await readAllRows(readRows, restoreMarkerSql);
    if (markers.length > 0) throw unfinishedRestoreError();
  }
  const migrationRows = await readAllRows(readRows, 'select name from migration order by name');
  const migrations = migrationRows.flat().map(String);
  const counters = await readAllRows(readRows, db.dialect.idCounters.listSql);
  yield {
    format: backupFormat,
    version: versionFor(migrations),
    createdAt: now.toISOString(),
    migrations,
    highestIds: Object.fromEntries(counters.map(([table, id]) => [String(table), Number(id)])),
  };

  const counts: RowCounts = {};
  for (const table of db.schema.keptTables) {
    for await (const line of exportTable(db, readRows, table)) {
      counts[table] = (counts[table] ?? 0) + line.rows.length;
      yield line;
    }
  }
  yield { end: counts };
}

const bytesPerSync = 8_000_000;

/** Syncs the file as it grows. One sync at the end would keep the disk, and so every commit, waiting for all of it. */
async function* syncAlong(chunks: Chunks, file: FileHandle): AsyncGenerator<Uint8Array> {
  let unsyncedBytes = 0;
  for await (const chunk of chunks) {
    yield chunk;
    unsyncedBytes += chunk.length;
    if (unsyncedBytes < bytesPerSync) continue;
    await file.datasync();
    unsyncedBytes = 0;
  }
}

/** Makes a rename survive a power cut. Errors are ignored, because Windows cannot open a folder. */
async function syncFolder(folder: string): Promise<void> {
  const handle = await open(folder).catch(() => undefined);
  await handle?.sync().catch(() => undefined);
  await handle?.close();
}

/** Reads the keys that an owner has set in the admin. If that fails, so does the backup, which would be unencrypted. */
function readStoredRecipients(db: Database): Promise<readonly string[]> {
  return db.dialect.backup.withSnapshot(forkEntityManager(db), async (readRows) => {
    const migrations = await readAllRows(readRows, "select name from migration where name = '0037-settings'");
    if (migrations.length === 0) return [];
    if ((await readAllRows(readRows, db.dialect.listColumnsSql('setting'))).length === 0)
      throw new SetupError(
        'The database has lost its table of settings, which holds the keys for backups. Set BACKUP_RECIPIENTS.',
      );
    const [row] = await readAllRows(readRows, "select value from setting where name = 'backupKeys'");
    return row ? (JSON.parse(String(row[0])) as Required<StoredSettings>['backupKeys']).recipients : [];
  });
}

/** An encrypted backup has one more recipient, so that it can be read back. That key is never stored. */
async function makeCheckKey(recipients: readonly string[]): Promise<KeyPair | undefined> {
  if (recipients.length === 0) return undefined;
  await encryptText('', recipients).catch(() => {
    throw new SetupError('A key in BACKUP_RECIPIENTS is not valid. Check it for a mistyped character.');
  });
  return makeKeyPair();
}

type Chunks = AsyncIterable<Uint8Array>;

/** Hands `consume` the compressed lines of one snapshot. */
function streamBackup(
  db: Database,
  now: Date,
  { skipRestoreCheck, onProgress }: Omit<BackupOptions, 'recipients'>,
  consume: (compressed: Chunks) => Promise<void>,
): Promise<void> {
  return db.dialect.backup.withSnapshot(forkEntityManager(db), (readRows) =>
    consume(
      compressLines(exportDatabase(db, readRows, now, skipRestoreCheck), (bytes) =>
        onProgress?.(describeProgress('Backing up', bytes)),
      ),
    ),
  );
}

/** Gives the size that a backup would have, and writes nothing. */
export function measureBackup(db: Database): Promise<number> {
  return withRetries(async () => {
    let bytes = 0;
    await streamBackup(db, new Date(), { skipRestoreCheck: true }, async (chunks) => {
      for await (const chunk of chunks) bytes += chunk.length;
    });
    return bytes;
  });
}

/** Room was checked before the backup began, but others may be filling the same disk. */
async function* stopAtReserve(chunks: Chunks, folder: string): Chunks {
  let uncheckedBytes = 0;
  for await (const chunk of chunks) {
    uncheckedBytes += chunk.length;
    if (uncheckedBytes > checkRoomEveryBytes) {
      uncheckedBytes = 0;
      if ((await readFreeBytes(folder)) < reserveBytes)
        throw Object.assign(new Error('Only the reserve is left'), { code: 'ENOSPC' });
    }
    yield chunk;
  }
}

async function attemptBackup(
  db: Database,
  file: string,
  now: Date,
  options: BackupOptions,
): Promise<BackupSummary> {
  const recipients = options.recipients.length > 0 ? options.recipients : await readStoredRecipients(db);
  const checkKey = await makeCheckKey(recipients);
  const partialFile = `${file}.${randomUUID().slice(0, 8)}.partial`;
  try {
    await mkdir(dirname(file), { recursive: true, mode: 0o700 });
    const handle = await open(partialFile, 'wx', 0o600);
    const output = handle.createWriteStream({ flush: true });
    const store = (chunks: Chunks): Chunks =>
      stopAtReserve(
        checkKey ? encryptStream(chunks, [...recipients, checkKey.recipient]) : chunks,
        dirname(file),
      );
    await streamBackup(db, now, options, (compressed) =>
      pipeline(syncAlong(store(compressed), handle), output),
    ).finally(() => output.destroy());
    const summary = await readBackup(partialFile, checkKey && [checkKey.identity], (_line, done) =>
      options.onProgress?.(describeProgress('Checking the backup', done)),
    );
    await rename(partialFile, file);
    await syncFolder(dirname(file));
    return summary;
  } catch (error) {
    await rm(partialFile, { force: true }).catch(() => undefined);
    if (!fileSystemErrorCodes.test(errorCode(error) ?? '')) throw error;
    throw new SetupError(
      `The backup ${file} cannot be written (${errorCode(error)}). Free some space there, or choose another folder (BACKUP_DIR for the server's own).`,
    );
  }
}

/** Backs up the database. The file gets its final name only once it is on the disk and has been read back. */
export function writeBackup(
  db: Database,
  file: string,
  now: Date,
  options: BackupOptions,
): Promise<BackupSummary> {
  return withRetries(() => attemptBackup(db, file, now, options));
}

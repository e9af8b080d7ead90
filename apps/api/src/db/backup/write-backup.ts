import { randomUUID } from 'node:crypto';
import { mkdir, open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { errorCode, SetupError } from '../../platform/errors';
import type { Column, Copying, Portable, RowReader } from './backup-dialect';
import type { Tx } from '../tx';
import { beingRestored, restoreMarkSql } from '../restore-marker';
import {
  format,
  readBackup,
  version,
  type BackupSummary,
  type Counts,
  type End,
  type Header,
  type Rows,
} from './backup-file';
import type { BackupPolicy } from '../schema';

/** One line is one short transaction when it is restored. */
const lineLimit = { rows: 1000, characters: 500_000 };

async function all(rows: ReturnType<RowReader>): Promise<Portable[][]> {
  const list = [];
  for await (const row of rows) list.push(row);
  return list;
}

async function* partsOf(
  copying: Copying,
  { keptTables, leftOutColumns }: BackupPolicy,
  read: RowReader,
  now: Date,
  isLocked: boolean,
): AsyncGenerator<Header | Rows | End> {
  if (!isLocked && (await all(read(restoreMarkSql, 100))).length > 0) throw beingRestored();
  const migrations = (await all(read('select name from migration order by name', 100))).flat().map(String);
  yield { format, version, createdAt: now.toISOString(), migrations };
  const counts: Counts = {};
  for (const table of keptTables) {
    const kept: Column[] = (await all(read(copying.columnsSql(table), 100)))
      .map(([name, type]) => ({ name: String(name), type: String(type) }))
      .filter(({ name }) => !leftOutColumns.includes(`${table}.${name}`));
    if (kept.length === 0) continue;
    const columns = kept.map(({ name }) => name);
    const hasLargeRows = columns.some((name) => ['bytes', 'content', 'terms'].includes(name));
    let [rows, characters]: [Portable[][], number] = [[], 0];
    for await (const row of read(
      `select ${kept.map((column) => copying.portable(column)).join(', ')} from "${table}"`,
      hasLargeRows ? 25 : 1000,
    )) {
      rows.push(row);
      counts[table] = (counts[table] ?? 0) + 1;
      for (const value of row) characters += typeof value === 'string' ? value.length : 8;
      if (rows.length < lineLimit.rows && characters < lineLimit.characters) continue;
      yield { table, columns, rows };
      [rows, characters] = [[], 0];
    }
    if (rows.length > 0) yield { table, columns, rows };
  }
  yield { end: counts };
}

async function* asLines(parts: AsyncIterable<object>): AsyncGenerator<string> {
  for await (const part of parts) yield `${JSON.stringify(part)}\n`;
}

async function syncFolder(folder: string): Promise<void> {
  // Windows cannot open a folder.
  const handle = await open(folder).catch(() => undefined);
  await handle?.sync().catch(() => undefined);
  await handle?.close();
}

/** The file appears under its name only once it is on the disk and has been read back. */
export async function backUp(
  copying: Copying,
  policy: BackupPolicy,
  em: Tx,
  file: string,
  now: Date,
  isLocked: boolean,
): Promise<BackupSummary> {
  const partial = `${file}.${randomUUID().slice(0, 8)}.partial`;
  try {
    await mkdir(dirname(file), { recursive: true, mode: 0o700 });
    const output = (await open(partial, 'wx', 0o600)).createWriteStream({ flush: true });
    await copying
      .snapshot(em, (read) =>
        pipeline(
          Readable.from(asLines(partsOf(copying, policy, read, now, isLocked)), { highWaterMark: 1 }),
          createGzip({ level: 3 }),
          output,
        ),
      )
      .finally(() => output.destroy());
    const contents = await readBackup(partial);
    await rename(partial, file);
    await syncFolder(dirname(file));
    return contents;
  } catch (error) {
    await rm(partial, { force: true }).catch(() => undefined);
    if (!/^E(ACCES|PERM|ROFS|NOSPC|DQUOT|FBIG|NOTDIR|ISDIR|EXIST|NOENT)$/.test(errorCode(error) ?? ''))
      throw error;
    throw new SetupError(
      `The backup ${file} cannot be written (${errorCode(error)}). Free some space there, or choose another folder (BACKUP_DIR for the server's own).`,
    );
  }
}

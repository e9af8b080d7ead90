import { constants } from 'node:fs';
import { access, stat } from 'node:fs/promises';
import { failure, ok, type Verdict } from '../../modules/doctor-check';
import type { Config } from '../../platform/config';
import { findNearestExistingPath, minFreeBytes, readFreeBytes } from '../../platform/disk';
import { sqliteFile } from '../../platform/sqlite-file';

async function examineFolder(setting: string, folder: string, neededBytes: number): Promise<Verdict> {
  const existing = findNearestExistingPath(folder);
  const isWritable =
    (await stat(existing)).isDirectory() &&
    (await access(existing, constants.W_OK).then(
      () => true,
      () => false,
    ));
  if (!isWritable)
    return failure(`${folder} is not writable. Set ${setting} to a folder that this user can write to.`);
  const freeBytes = await readFreeBytes(existing);
  const free = `${(freeBytes / 1e9).toFixed(1)} GB are free for ${folder}.`;
  return freeBytes >= neededBytes
    ? ok(free)
    : failure(`Only ${free} Free some space, or move it and set ${setting}.`);
}

/** Checks that each folder is writable, and has room for the database to double. */
export async function examineDisk({ dataDir, backupDir, databaseUrl }: Config): Promise<Verdict[]> {
  const size = (await stat(sqliteFile(dataDir)).catch(() => undefined))?.size ?? 0;
  const needed = Math.max(minFreeBytes, size);
  return [
    ...(databaseUrl ? [] : [await examineFolder('DATA_DIR', dataDir, needed)]),
    await examineFolder('BACKUP_DIR', backupDir, needed),
  ];
}

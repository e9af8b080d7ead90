import { constants, existsSync } from 'node:fs';
import { access, stat, statfs } from 'node:fs/promises';
import { dirname } from 'node:path';
import { failure, ok, type Verdict } from '../../modules/doctor-check';
import type { Config } from '../../platform/config';
import { sqliteFile } from '../../platform/sqlite-file';

const minFreeBytes = 500e6;

function findNearestExistingPath(folder: string): string {
  return existsSync(folder) || dirname(folder) === folder ? folder : findNearestExistingPath(dirname(folder));
}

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
  const { bavail, bsize } = await statfs(existing);
  const free = `${((bavail * bsize) / 1e9).toFixed(1)} GB are free for ${folder}.`;
  return bavail * bsize >= neededBytes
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

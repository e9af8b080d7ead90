import { constants } from 'node:fs';
import { access, stat } from 'node:fs/promises';
import { failure, ok, type Verdict } from '../../modules/doctor-check';
import type { Config } from '../../platform/config';
import {
  describeShortfall,
  findNearestExistingPath,
  minFreeBytes,
  readFreeBytes,
  type Shortfall,
} from '../../platform/disk';

async function examineFolder(setting: string, folder: string): Promise<Verdict> {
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
  return freeBytes >= minFreeBytes
    ? ok(`${(freeBytes / 1e9).toFixed(1)} GB are free for ${folder}.`)
    : failure(
        `Only ${Math.floor(freeBytes / 1e6)} MB are free for ${folder}. Free space until there are ${minFreeBytes / 1e6} MB, or move it and set ${setting}.`,
      );
}

/** Checks that each folder is writable and not nearly full, and reports what an upgrade would lack. */
export async function examineDisk(
  { dataDir, backupDir, databaseUrl }: Config,
  shortfall: Shortfall | undefined,
): Promise<Verdict[]> {
  return [
    ...(databaseUrl ? [] : [await examineFolder('DATA_DIR', dataDir)]),
    await examineFolder('BACKUP_DIR', backupDir),
    ...(shortfall ? [failure(describeShortfall('An upgrade or a forced restore', shortfall))] : []),
  ];
}

import { readdir, rm, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { dayMs } from '@postern/contracts/days';
import { dailyBackupsKept } from '@postern/contracts/limits';

/** Files with any other name belong to the operator, and are never touched. */
const ownFileName = /^(daily|before-migration|before-restore)-[\dT-]+\.postern(\.\w+\.partial)?$/;

/** However little room there is, this many backups stay. */
const fewestKept = 2;

/** A partial file that has not grown for this long was left by a crash. */
const abandonedAfterMs = 60 * 60_000;

export interface StoredBackup {
  readonly file: string;
  readonly isDaily: boolean;
  /** A partial file is still being written, or was left by a crash. */
  readonly isPartial: boolean;
  readonly madeAt: Date;
  readonly bytes: number;
}

export function dailyBackupPath(folder: string, day: string): string {
  return join(folder, `daily-${day}.postern`);
}

export function isDailyBackupPath(folder: string, file: string): boolean {
  return dirname(resolve(file)) === resolve(folder) && ownFileName.exec(basename(file))?.[1] === 'daily';
}

/** A safety backup is made before a migration or a restore changes the data. */
export function safetyBackupPath(folder: string, before: 'migration' | 'restore', now: Date): string {
  const time = now.toISOString().slice(0, 19).replaceAll(':', '-');
  return join(folder, `before-${before}-${time}.postern`);
}

/** Lists the backups that Postern made in the folder, newest first. */
export async function listBackups(folder: string): Promise<StoredBackup[]> {
  const names = await readdir(folder).catch(() => []);
  const backups = [];
  for (const name of names.filter((candidate) => ownFileName.test(candidate))) {
    const file = join(folder, name);
    // Another process may have renamed or deleted the file since it was listed.
    const stats = await stat(file).catch(() => undefined);
    if (!stats) continue;
    backups.push({
      file,
      madeAt: stats.mtime,
      bytes: stats.size,
      isDaily: name.startsWith('daily'),
      isPartial: name.endsWith('.partial'),
    });
  }
  return backups.sort((a, b) => b.madeAt.getTime() - a.madeAt.getTime());
}

/** Such a backup was made while the clock was ahead. */
export function isFromFuture({ madeAt }: StoredBackup, now: Date): boolean {
  return madeAt.getTime() - now.getTime() > dayMs;
}

/**
 * Deletes all but the newest daily backups, any safety backup that is older than those, and any partial file
 * that is more than a day old. A backup from the future is kept, and takes the place of no other.
 */
export async function deleteOldBackups(folder: string, now: Date): Promise<void> {
  const backups = (await listBackups(folder)).filter((backup) => !isFromFuture(backup, now));
  const keptDailyBackups = backups
    .filter(({ isDaily, isPartial }) => isDaily && !isPartial)
    .sort((a, b) => (a.file < b.file ? 1 : -1))
    .slice(0, dailyBackupsKept);
  // There is no oldest kept one until the folder holds a full set of daily backups.
  const oldestKept = keptDailyBackups[dailyBackupsKept - 1];

  const isExpired = (backup: StoredBackup): boolean => {
    if (backup.isPartial) return now.getTime() - backup.madeAt.getTime() > dayMs;
    if (backup.isDaily) return !keptDailyBackups.includes(backup);
    return oldestKept !== undefined && backup.madeAt < oldestKept.madeAt;
  };
  for (const { file } of backups.filter(isExpired)) await rm(file, { force: true });
}

/** Deletes the oldest backups to free this much, and says whether it could. If it cannot, it deletes none. */
export async function deleteForRoom(folder: string, missingBytes: number, now: Date): Promise<boolean> {
  const backups = (await listBackups(folder)).filter((backup) => !isFromFuture(backup, now));
  const abandoned = backups.filter(
    ({ isPartial, madeAt }) => isPartial && now.getTime() - madeAt.getTime() > abandonedAfterMs,
  );
  const spare = backups.filter(({ isPartial }) => !isPartial).slice(fewestKept);
  const files: string[] = [];
  let freedBytes = 0;
  for (const { file, bytes } of [...abandoned, ...spare.reverse()]) {
    if (freedBytes >= missingBytes) break;
    files.push(file);
    freedBytes += bytes;
  }
  if (freedBytes < missingBytes) return false;
  for (const file of files) await rm(file, { force: true });
  return true;
}

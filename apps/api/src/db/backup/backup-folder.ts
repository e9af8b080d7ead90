import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { dayMs } from '@postern/contracts/days';
import { dailyBackups } from '@postern/contracts/limits';

/** Other files in the folder are the operator's, and are never touched. */
const ours = /^(daily|before-migration|before-restore)-[\dT-]+\.postern(\.\w+\.partial)?$/;

export interface StoredBackup {
  readonly file: string;
  readonly isDaily: boolean;
  readonly isPartial: boolean;
  readonly madeAt: Date;
}

export function dailyBackupPath(folder: string, day: string): string {
  return join(folder, `daily-${day}.postern`);
}

export function safetyBackupPath(folder: string, before: 'migration' | 'restore', now: Date): string {
  return join(folder, `before-${before}-${now.toISOString().slice(0, 19).replaceAll(':', '-')}.postern`);
}

/** Newest first. */
export async function listBackups(folder: string): Promise<StoredBackup[]> {
  const backups = [];
  for (const name of await readdir(folder).catch(() => [])) {
    const file = join(folder, name);
    const madeAt = ours.test(name) && (await stat(file).catch(() => undefined))?.mtime;
    if (madeAt)
      backups.push({ file, madeAt, isDaily: name.startsWith('daily'), isPartial: name.endsWith('.partial') });
  }
  return backups.sort((a, b) => b.madeAt.getTime() - a.madeAt.getTime());
}

/** Keeps the newest daily backups, and nothing that is older than all of them. */
export async function deleteOldBackups(folder: string, now: Date): Promise<void> {
  const backups = await listBackups(folder);
  const daily = backups
    .filter(({ isDaily, isPartial }) => isDaily && !isPartial)
    .sort((a, b) => (a.file < b.file ? 1 : -1));
  const oldest = daily[dailyBackups - 1];
  for (const backup of backups) {
    const { file, madeAt, isDaily, isPartial } = backup;
    const isDue = isPartial
      ? now.getTime() - madeAt.getTime() > dayMs
      : isDaily
        ? daily.indexOf(backup) >= dailyBackups
        : oldest && madeAt < oldest.madeAt;
    if (isDue) await rm(file, { force: true });
  }
}

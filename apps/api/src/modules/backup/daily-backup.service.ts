import { stat } from 'node:fs/promises';
import { dailyBackupPath, deleteOldBackups, isFromFuture, listBackups } from '../../db/backup/backup-folder';
import { isEncrypted } from '../../db/backup/read-backup';
import { createDayFormatter, type Clock } from '../../platform/clock';
import type { Config } from '../../platform/config';
import { isJump, type TrustedTimeService } from '../trusted-time/trusted-time.service';

/** Backups are daily, and this limit leaves two hours to spare. */
export const maxBackupAgeHours = 26;

export function dailyBackupFile({ backupDir, site }: Config, now: Date): string {
  return dailyBackupPath(backupDir, createDayFormatter(site.timeZone)(now));
}

/** Gives the time of the newest backup that the server finished, apart from those that are dated in the future. */
export async function inspectBackups(
  { backupDir }: Config,
  now: Date,
): Promise<{ lastMadeAt: Date | undefined; futureFiles: string[] }> {
  const finished = (await listBackups(backupDir)).filter(({ isPartial }) => !isPartial);
  return {
    lastMadeAt: finished.find((backup) => !isFromFuture(backup, now))?.madeAt,
    futureFiles: finished.filter((backup) => isFromFuture(backup, now)).map(({ file }) => file),
  };
}

export async function listUnencryptedBackups({ backupDir }: Config): Promise<string[]> {
  const files: string[] = [];
  for (const { file, isPartial } of await listBackups(backupDir))
    if (!isPartial && !(await isEncrypted(file).catch(() => true))) files.push(file);
  return files;
}

/** Creates and deletes the backups that the server keeps in `BACKUP_DIR`. */
export class DailyBackupService {
  constructor(
    private readonly config: Config,
    private readonly clock: Clock,
    private readonly trustedTime: TrustedTimeService,
  ) {}

  /** Makes today's backup unless it is there, and then deletes old ones. */
  async keepDaily(make: (file: string) => Promise<unknown>): Promise<void> {
    const file = dailyBackupFile(this.config, this.clock());
    if (!(await stat(file).catch(() => undefined))) await make(file);
    const now = (await this.trustedTime.now()) ?? (await this.findTimeBeforeGap());
    await deleteOldBackups(this.config.backupDir, now);
  }

  /** Until the database can judge the clock, a gap between the backups' own dates counts as a jump. */
  private async findTimeBeforeGap(): Promise<Date> {
    const now = this.clock();
    const dailies = (await listBackups(this.config.backupDir)).filter(({ isDaily }) => isDaily);
    const times = [now, ...dailies.map(({ madeAt }) => madeAt).filter((time) => time < now)];
    return times.find((time, index) => isJump(time, times[index - 1] ?? time)) ?? now;
  }
}

import { stat } from 'node:fs/promises';
import { listBackups, dailyBackupPath, deleteOldBackups } from '../../db/backup/backup-folder';
import { createDayFormatter, type Clock } from '../../platform/clock';
import type { Config } from '../../platform/config';

/** Creates and deletes the backups that the server keeps in `BACKUP_DIR`. */
export class DailyBackupService {
  constructor(
    private readonly config: Config,
    private readonly clock: Clock,
  ) {}

  /** Makes today's backup unless it is there, and then deletes old ones. */
  async keepDaily(make: (file: string) => Promise<unknown>): Promise<void> {
    const file = this.todaysFile();
    if (!(await stat(file).catch(() => undefined))) await make(file);
    await deleteOldBackups(this.config.backupDir, this.clock());
  }

  todaysFile(): string {
    return dailyBackupPath(
      this.config.backupDir,
      createDayFormatter(this.config.site.timeZone)(this.clock()),
    );
  }

  /** Gives the time of the newest backup that the server finished. */
  async lastMadeAt(): Promise<Date | undefined> {
    return (await listBackups(this.config.backupDir)).find(({ isPartial }) => !isPartial)?.madeAt;
  }
}

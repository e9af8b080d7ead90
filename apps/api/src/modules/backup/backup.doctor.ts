import { failure, ok, warning, type DoctorCheck } from '../doctor-check';
import { DailyBackupService } from './daily-backup.service';

/** Backups are daily, and this limit leaves two hours to spare. */
const maxAgeHours = 26;

export const backupCheck: DoctorCheck = {
  name: 'Backup',
  async run({ config, clock }) {
    const backups = new DailyBackupService(config, clock);
    const fix = `The server makes one each day: see that it runs, and read its log. To make one now, run: ${config.command} backup ${backups.todaysFile()}`;
    const madeAt = await backups.lastMadeAt();
    if (!madeAt) return warning(`There is none in ${config.backupDir}. ${fix}`);
    const hours = Math.max(0, Math.floor((clock().getTime() - madeAt.getTime()) / 3_600_000));
    const age = `The last in ${config.backupDir} is ${hours === 1 ? 'an hour' : `${hours} hours`} old.`;
    return hours <= maxAgeHours ? ok(age) : failure(`${age} ${fix}`);
  },
};

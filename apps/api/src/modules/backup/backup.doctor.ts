import { failure, ok, warning, type DoctorCheck } from '../doctor-check';
import { dailyBackupFile, inspectBackups, maxBackupAgeHours } from './daily-backup.service';

export const backupCheck: DoctorCheck = {
  name: 'Backup',
  async run({ config, clock }) {
    const fix = `The server makes one each day: see that it runs, and read its log. To make one now, run: ${config.command} backup ${dailyBackupFile(config, clock())}`;
    const { lastMadeAt } = await inspectBackups(config, clock());
    if (!lastMadeAt) return warning(`There is none in ${config.backupDir}. ${fix}`);
    const hours = Math.max(0, Math.floor((clock().getTime() - lastMadeAt.getTime()) / 3_600_000));
    const age = `The last in ${config.backupDir} is ${hours === 1 ? 'an hour' : `${hours} hours`} old.`;
    return hours <= maxBackupAgeHours ? ok(age) : failure(`${age} ${fix}`);
  },
};

export const backupDatesCheck: DoctorCheck = {
  name: 'Backup dates',
  async run({ config, clock }) {
    const { futureFiles } = await inspectBackups(config, clock());
    if (futureFiles.length === 0) return undefined;
    return warning(
      `The system clock has jumped, because these are dated in the future: ${futureFiles.join(', ')}. They are not deleted for their age. If the clock is right now, delete them.`,
    );
  },
};

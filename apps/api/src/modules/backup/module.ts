import { defineModule, type Platform } from '../define-module';
import { backupCheck } from './backup.doctor';
import { dailyBackupJob } from './backup.job';
import { DailyBackupService } from './daily-backup.service';

/** Backing up and restoring. The commands make their own `BackupService`, because they must not migrate first. */
export const backupModule = defineModule({
  services: ({ config, clock }: Platform) => ({ dailyBackups: new DailyBackupService(config, clock) }),
  jobs: ({ dailyBackups }, { commandFile }) =>
    commandFile ? [dailyBackupJob(dailyBackups, commandFile)] : [],
  doctorChecks: [backupCheck],
});

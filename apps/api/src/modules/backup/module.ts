import { defineModule, type Platform } from '../define-module';
import { backupCheck } from './backup.doctor';
import { dailyBackupJob } from './backup.job';
import { DailyBackupService } from './daily-backup.service';

/**
 * Backs up and restores the database. The commands create their own `BackupService`, because opening the
 * application would migrate the database first.
 */
export const backupModule = defineModule({
  services: ({ config, clock }: Platform) => ({ dailyBackups: new DailyBackupService(config, clock) }),
  jobs: ({ dailyBackups }, { commandFile }) =>
    commandFile ? [dailyBackupJob(dailyBackups, commandFile)] : [],
  doctorChecks: [backupCheck],
});

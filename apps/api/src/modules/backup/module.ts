import { defineModule, type Platform } from '../define-module';
import type { TrustedTimeService } from '../trusted-time/trusted-time.service';
import { backupCheck, backupDatesCheck, backupEncryptionCheck } from './backup.doctor';
import { dailyBackupJob } from './backup.job';
import { DailyBackupService } from './daily-backup.service';

interface Needs {
  readonly trustedTime: TrustedTimeService;
}

/**
 * Backs up and restores the database. The commands create their own `BackupService`, because opening the
 * application would migrate the database first.
 */
export const backupModule = defineModule({
  services: ({ config, clock }: Platform, { trustedTime }: Needs) => ({
    dailyBackups: new DailyBackupService(config, clock, trustedTime),
  }),
  jobs: ({ dailyBackups }, { commandFile }) =>
    commandFile ? [dailyBackupJob(dailyBackups, commandFile)] : [],
  doctorChecks: [backupCheck, backupDatesCheck, backupEncryptionCheck],
});

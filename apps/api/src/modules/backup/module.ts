import { defineModule, type Platform } from '../define-module';
import type { OutboxService } from '../outbox/outbox.service';
import type { TrustedTimeService } from '../trusted-time/trusted-time.service';
import { backupCheck, backupDatesCheck, backupEncryptionCheck } from './backup.doctor';
import { dailyBackupJob } from './backup.job';
import { backupRouters } from './backup.trpc';
import { DailyBackupService } from './daily-backup.service';

interface Needs {
  readonly outbox: OutboxService;
  readonly trustedTime: TrustedTimeService;
}

/**
 * Backs up and restores the database. The commands create their own `BackupService`, because opening the
 * application would migrate the database first.
 */
export const backupModule = defineModule({
  services: ({ db, config, clock }: Platform, { outbox, trustedTime }: Needs) => ({
    dailyBackups: new DailyBackupService(db, config, clock, trustedTime, outbox),
  }),
  routers: backupRouters,
  jobs: ({ dailyBackups }, { commandFile }) =>
    commandFile ? [dailyBackupJob(dailyBackups, commandFile)] : [],
  doctorChecks: [backupCheck, backupDatesCheck, backupEncryptionCheck],
});

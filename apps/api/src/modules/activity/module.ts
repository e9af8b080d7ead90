import { defineModule, type Platform } from '../define-module';
import { Activity } from './activity.entity';
import { ActivityService } from './activity.service';

/** Keeps the audit log of who did what, in the admin or on the command line. */
export const activityModule = defineModule({
  entities: [Activity],
  backup: { keptTables: ['activity'] },
  services: ({ db, clock }: Platform) => ({ activity: new ActivityService(db, clock) }),
});

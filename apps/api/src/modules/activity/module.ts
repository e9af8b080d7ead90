import { defineModule, type Platform } from '../define-module';
import { Activity } from './activity.entity';
import { ActivityService } from './activity.service';

/** The log of what was done in the admin. */
export const activityModule = defineModule({
  entities: [Activity],
  backup: { keptTables: ['activity'] },
  services: ({ db, clock }: Platform) => ({ activity: new ActivityService(db, clock) }),
});

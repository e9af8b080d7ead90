import { defineModule, type Platform } from '../define-module';
import { WeeklyService, type Dependencies } from './weekly.service';

/** Mails the week's figures on Monday morning, if the owner has switched that on. */
export const weeklyModule = defineModule({
  services: ({ db, clock, config }: Platform, needs: Dependencies) => ({
    weekly: new WeeklyService(db, clock, config, needs),
  }),
  jobs: ({ weekly }) => [{ name: 'mail the week', everyMs: 60_000, run: () => weekly.queueDue() }],
});

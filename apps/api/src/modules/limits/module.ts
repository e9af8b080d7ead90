import { storedSecret } from '../../db/stored-secret';
import { defineModule, type Platform } from '../define-module';
import { pruneJob } from '../job';
import { LimitHit } from './limit.entity';
import { LimitService } from './limit.service';

/** Enforces rate limits, which are counted for each IPv4 address or IPv6 /64. */
export const limitsModule = defineModule({
  entities: [LimitHit],
  backup: { leftOutTables: ['limit_hit'] },
  services: async ({ db, clock }: Platform) => ({
    limits: new LimitService(db, clock, await storedSecret(db, 'client-hash')),
  }),
  jobs: ({ limits }) => [pruneJob('rate limits', limits)],
});

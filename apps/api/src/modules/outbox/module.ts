import { outboxPaths } from '@postern/contracts/outbox';
import { storedSecret } from '../../db/stored-secret';
import type { CopyService } from '../copy/copy.service';
import { defineModule, type Platform } from '../define-module';
import { pruneJob } from '../job';
import type { ListListeners } from '../listeners';
import type { TrustedTimeService } from '../trusted-time/trusted-time.service';
import { deliveryJobs } from './delivery.job';
import { DeliveryService } from './delivery.service';
import { authoritiesCheck, deliveriesCheck, mailCheck } from './outbox.doctor';
import { Notification } from './outbox.entity';
import { OutboxService } from './outbox.service';
import { outboxRouters } from './outbox.trpc';

interface Needs {
  readonly copy: CopyService;
  readonly trustedTime: TrustedTimeService;
}

/** Queues notifications in the database, sends them by mail and webhook, and retries those that fail. */
export const outboxModule = defineModule({
  entities: [Notification],
  backup: { keptTables: ['notification'] },
  async services(
    { db, clock, config }: Platform,
    { copy, trustedTime }: Needs,
    listListeners: ListListeners,
  ) {
    const outbox = new OutboxService(
      db,
      clock,
      config,
      trustedTime,
      copy,
      await storedSecret(db, 'webhook'),
      listListeners,
    );
    const delivery = new DeliveryService(db, clock, outbox.transports, listListeners);
    return { outbox, delivery };
  },
  routers: outboxRouters,
  adminPaths: outboxPaths,
  jobs: ({ delivery, outbox }) => [...deliveryJobs(delivery), pruneJob('notifications', outbox)],
  doctorChecks: [deliveriesCheck, authoritiesCheck, mailCheck],
});

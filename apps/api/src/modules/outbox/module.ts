import { outboxPaths } from '@postern/contracts/admin-paths';
import { storedSecret } from '../../db/stored-secret';
import type { CopyService } from '../copy/copy.service';
import { defineModule, type Platform } from '../define-module';
import { pruneJob } from '../job';
import type { ListListeners } from '../listeners';
import type { TrustedTimeService } from '../trusted-time/trusted-time.service';
import { Channels } from './channels';
import { DeliveryLogService } from './delivery-log.service';
import { deliveryJobs } from './delivery.job';
import { DeliveryService } from './delivery.service';
import { MailFacts } from './mail-facts';
import { MailTokenService } from './mail-token.service';
import { NotificationWriter } from './notification-writer';
import { authoritiesCheck, deliveriesCheck, mailCheck } from './outbox.doctor';
import { MailFact, Notification } from './outbox.entity';
import { OutboxService } from './outbox.service';
import { outboxRouters } from './outbox.trpc';

interface Needs {
  readonly copy: CopyService;
  readonly trustedTime: TrustedTimeService;
}

/** Queues notifications in the database, sends them by mail and webhook, and retries those that fail. */
export const outboxModule = defineModule({
  entities: [Notification, MailFact],
  backup: { keptTables: ['notification', 'mail_fact'] },
  async services(
    { db, clock, config }: Platform,
    { copy, trustedTime }: Needs,
    listListeners: ListListeners,
  ) {
    const facts = new MailFacts(db, await storedSecret(db, 'mail mark'));
    await facts.loadMark();
    const writer = new NotificationWriter(db, listListeners);
    const webhookSecret = await storedSecret(db, 'webhook');
    const mailTokens = new MailTokenService({ db, clock, config });
    const channels = new Channels(clock, config, { copy, facts, listListeners, mailTokens, webhookSecret });
    return {
      outbox: new OutboxService(db, clock, config, channels, { trustedTime, writer }),
      delivery: new DeliveryService(db, clock, config, channels, writer),
      deliveryLog: new DeliveryLogService(db, channels),
      mailFacts: facts,
      mailTokens,
    };
  },
  routers: outboxRouters,
  adminPaths: outboxPaths,
  jobs: ({ delivery, outbox, mailFacts }) => [
    ...deliveryJobs(delivery),
    pruneJob('notifications', outbox),
    // A restore may bring another mark while the server runs.
    { name: 'load the mail mark', everyMs: 60_000, run: async () => void (await mailFacts.loadMark()) },
  ],
  doctorChecks: [deliveriesCheck, authoritiesCheck, mailCheck],
});

import type { Clock } from '../platform/clock';
import type { Config } from '../platform/config';
import { Database } from '../db/database';
import { storedSecret } from '../db/stored-secret';
import { entities } from './modules';
import { ActivityService } from '../modules/activity/activity.service';
import { DashboardService } from '../modules/analytics/dashboard.service';
import { RebuildService } from '../modules/analytics/rebuild.service';
import { TrafficService } from '../modules/analytics/traffic.service';
import { AccountService } from '../modules/auth/account.service';
import { ChallengeService } from '../modules/auth/challenge.service';
import { PasskeyService } from '../modules/auth/passkey.service';
import { SessionService } from '../modules/auth/session.service';
import { TokenService } from '../modules/auth/token.service';
import { CaseworkService } from '../modules/inbox/casework.service';
import { InboxService } from '../modules/inbox/inbox.service';
import { PrivacyService } from '../modules/inbox/privacy.service';
import { ReminderService } from '../modules/inbox/reminder.service';
import { SubmissionService } from '../modules/inbox/submission.service';
import { LimitService } from '../modules/limits/limit.service';
import { DeliveryService } from '../modules/outbox/delivery.service';
import { OutboxService } from '../modules/outbox/outbox.service';
import { PipelineService } from '../modules/pipeline/pipeline.service';
import { TableExportService } from '../modules/pipeline/table-export.service';
import { BlogService } from '../modules/posts/blog.service';
import { CardService } from '../modules/posts/card.service';
import { EditorService } from '../modules/posts/editor.service';
import { ExportService } from '../modules/posts/export.service';
import { ImageService } from '../modules/media/image.service';
import { ImportService } from '../modules/posts/import.service';

async function buildServices(db: Database, config: Config, clock: Clock) {
  const { site } = config;
  const activity = new ActivityService(db, clock);
  const limits = new LimitService(db, clock, await storedSecret(db, 'client-hash'));
  const outbox = new OutboxService(db, clock, config, await storedSecret(db, 'webhook'));
  const traffic = new TrafficService(db, clock, site, limits);
  const sessions = new SessionService(db, clock, await storedSecret(db, 'session-cookie'), activity);
  const tokens = new TokenService(db, clock, config, limits);
  const challenges = new ChallengeService(db, clock, limits);
  const blog = new BlogService(db, clock, site);
  const images = new ImageService(db);
  const dashboard = new DashboardService(db, clock, site.timeZone);
  const inbox = new InboxService(db, clock, site.timeZone, activity);
  const pipeline = new PipelineService(dashboard, inbox);
  const shared = { activity, challenges, limits, outbox, sessions, tokens, traffic };
  return {
    ...shared,
    clock,
    account: new AccountService(db, clock, config, shared),
    blog,
    cards: new CardService(site, blog),
    casework: new CaseworkService(db, clock, outbox),
    dashboard,
    delivery: new DeliveryService(db, clock, outbox.couriers),
    editor: new EditorService(db, clock, site, blog.edition),
    exporter: new ExportService(db, images),
    images,
    importer: new ImportService(db, clock, site, blog.edition, images),
    inbox,
    passkeys: new PasskeyService(db, clock, config, shared),
    pipeline,
    privacy: new PrivacyService(db, activity, outbox),
    rebuilder: new RebuildService(db),
    reminders: new ReminderService(db, clock, config, outbox),
    submissions: new SubmissionService(db, clock, site.publicUrl, shared),
    tables: new TableExportService(dashboard, pipeline),
    /** Resolves when the database answers. */
    checkHealth: (): Promise<void> => db.ping(),
    async close(): Promise<void> {
      await traffic.settled();
      await db.close();
    },
  };
}

export type Services = Readonly<Awaited<ReturnType<typeof buildServices>>>;

/** Opens and migrates the database, and builds every service on it. */
export async function openServices(config: Config, clock: Clock): Promise<Services> {
  return buildServices(await Database.open(config, entities), config, clock);
}

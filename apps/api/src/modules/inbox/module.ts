import { inboxPaths } from '@postern/contracts/inbox';
import { sealingPaths } from '@postern/contracts/sealing';
import { threadPaths } from '@postern/contracts/thread';
import type { ActivityService } from '../activity/activity.service';
import type { TrafficService } from '../analytics/intake/traffic.service';
import type { TeamService } from '../auth/team.service';
import type { ContentVersion } from '../content-version/content-version.service';
import type { CopyService } from '../copy/copy.service';
import { defineModule, type Platform } from '../define-module';
import type { FileService } from '../files/file.service';
import { pruneJob } from '../job';
import type { LimitService } from '../limits/limit.service';
import type { ListListeners } from '../listeners';
import type { OutboxService } from '../outbox/outbox.service';
import { exportRoutes, submissionRoutes } from './inbox.rest';
import { inboxRouters } from './inbox.trpc';
import { SubmissionService } from './intake/submission.service';
import { BulkService } from './list/bulk.service';
import { InboxService } from './list/inbox.service';
import { PrivacyService } from './list/privacy.service';
import { RestoredInboxService } from './list/restored-inbox.service';
import { AttachmentService } from './message/attachment.service';
import { CaseLink, Seal } from './message/case.entity';
import { Message, MessageEntry, UnreadMark } from './message/inbox.entity';
import { MessageWriter } from './message/message-writer.service';
import { InboxSettingService } from './message/setting.service';
import { Attachment, InboxSetting, ThreadEntry, ThreadKey } from './message/thread.entity';
import { sealingRouters } from './sealing.trpc';
import { ResealService } from './sealing/reseal.service';
import { SealService } from './sealing/seal.service';
import { AwaitedFileService } from './thread/awaited-file.service';
import { CaseService } from './thread/case.service';
import { InboundService } from './thread/inbound.service';
import { ReplyService } from './thread/reply.service';
import { threadRoutes } from './thread/thread.rest';
import { LeadService } from './triage/lead.service';
import { ReminderService } from './triage/reminder.service';
import { TriageService } from './triage/triage.service';
import { WithdrawalService } from './triage/withdrawal.service';

interface Needs {
  readonly activity: ActivityService;
  readonly contentVersion: ContentVersion;
  readonly copy: CopyService;
  readonly files: FileService;
  readonly limits: LimitService;
  readonly outbox: OutboxService;
  readonly team: TeamService;
  readonly traffic: TrafficService;
}

/** Stores the enquiries and reports from the public forms, and lets the firm work on them. */
export const inboxModule = defineModule({
  entities: [
    Attachment,
    CaseLink,
    InboxSetting,
    Message,
    MessageEntry,
    Seal,
    ThreadEntry,
    ThreadKey,
    UnreadMark,
  ],
  backup: {
    keptTables: [
      'message',
      'message_entry',
      'unread_mark',
      'thread_entry',
      'thread_key',
      'attachment',
      'inbox_setting',
      'case_link',
      'seal',
      'message_search',
      'message_search_queue',
    ],
    leftOutColumns: ['seal.repeat_key'],
    revokeAgain: ({ restoredInbox }, revocations) => restoredInbox.revokeAgain(revocations),
  },
  services({ db, clock, config }: Platform, needs: Needs, listListeners: ListListeners) {
    const { activity, copy, files, limits, outbox, team } = needs;
    const { publicUrl, timeZone } = config.site;
    const attachments = new AttachmentService(db, files, limits);
    const inboxSettings = new InboxSettingService(db, clock, config);
    const seals = new SealService(db, clock, { ...needs, inboxSettings });
    const writer = new MessageWriter(db, clock, attachments, inboxSettings);
    const shared = { ...needs, attachments, inboxSettings, seals, writer };
    const triage = new TriageService(db, clock, publicUrl, shared);
    const replies = new ReplyService(db, clock, config, { ...shared, triage });
    const inbound = new InboundService(clock, publicUrl, shared);
    const inbox = new InboxService(db, clock, timeZone, activity, team, outbox);
    const privacy = new PrivacyService(db, clock, activity, outbox, team, attachments, writer, listListeners);
    const cases = new CaseService(db, clock, { ...shared, inbound });
    return {
      attachments,
      inbox,
      inboxSettings,
      privacy,
      replies,
      triage,
      inbound,
      seals,
      cases,
      writer,
      awaitedFiles: new AwaitedFileService(writer, team),
      restoredInbox: new RestoredInboxService(db, { ...shared, cases, privacy }),
      reseals: new ResealService(db, shared),
      bulk: new BulkService(db, inbox, triage, privacy, team, writer),
      leads: new LeadService(db, clock, shared),
      reminders: new ReminderService(db, clock, config, outbox, copy, team, writer),
      submissions: new SubmissionService(db, clock, publicUrl, { ...shared, inbound, replies }),
      withdrawals: new WithdrawalService(writer, outbox),
    };
  },
  listensTo: ({ attachments, replies, withdrawals }) => ({
    accessLost: (tx, loss) => withdrawals.withdraw(tx, loss),
    copyChanged: (tx, change) => replies.recordCopy(tx, change),
    readReplyFile: (file) => attachments.read(file),
  }),
  publicRoutes: submissionRoutes,
  sessionRoutes(app, services) {
    exportRoutes(app, services);
    threadRoutes(app, services);
  },
  routers: (services) => ({ ...inboxRouters(services), ...sealingRouters(services) }),
  adminPaths: { ...inboxPaths, ...threadPaths, ...sealingPaths },
  jobs: ({ reminders, inbox, seals }) => [
    pruneJob('repeat keys', seals),
    { name: 'remind', everyMs: 60_000, run: () => reminders.queueDue() },
    { name: 'index messages', everyMs: 10_000, run: (stopping) => inbox.indexer.catchUp({ stopping }) },
  ],
});

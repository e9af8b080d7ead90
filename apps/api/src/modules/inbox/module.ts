import {
  clientPaths,
  inboxPaths,
  roomPaths,
  sealingPaths,
  threadPaths,
} from '@postern/contracts/admin-paths';
import type { ActivityService } from '../activity/activity.service';
import type { TrafficService } from '../analytics/intake/traffic.service';
import type { TeamService } from '../auth/team.service';
import type { ContentVersion } from '../content-version/content-version.service';
import type { CopyService } from '../copy/copy.service';
import { defineModule, type Platform } from '../define-module';
import type { FileService } from '../files/file.service';
import { pruneJob } from '../job';
import type { LibraryFileService } from '../library/library-file.service';
import type { LimitService } from '../limits/limit.service';
import type { OutboxService } from '../outbox/outbox.service';
import type { TrustedTimeService } from '../trusted-time/trusted-time.service';
import { ClientContactService } from './clients/client-contact.service';
import { ClientDealService } from './clients/client-deal.service';
import { ClientListService } from './clients/client-list.service';
import { ClientService } from './clients/client.service';
import { clientRoutes } from './clients/clients.rest';
import { clientRouters } from './clients/clients.trpc';
import { LeadImportService } from './import/lead-import.service';
import { leadImportRouters } from './import/lead-import.trpc';
import { exportRoutes, submissionRoutes } from './inbox.rest';
import { inboxRouters } from './inbox.trpc';
import { MailService } from './intake/mail.service';
import { OtherService } from './intake/other.service';
import { SubmissionService } from './intake/submission.service';
import { BulkService } from './list/bulk.service';
import { InboxService } from './list/inbox.service';
import { PrivacyService } from './list/privacy.service';
import { RestoredInboxService } from './list/restored-inbox.service';
import { AttachmentService } from './message/attachment.service';
import { MessageWriter } from './message/message-writer.service';
import { FirmService } from './people/firm.service';
import { GuestService } from './room/guest.service';
import { RoomItemService } from './room/room-item.service';
import { RoomLinkService } from './room/room-link.service';
import { roomRoutes } from './room/room.rest';
import { RoomService } from './room/room.service';
import { roomRouters } from './room/room.trpc';
import { sealingRouters } from './sealing.trpc';
import { ResealService } from './sealing/reseal.service';
import { SealService } from './sealing/seal.service';
import { CaseLink, Seal } from './store/case.entity';
import {
  Client,
  ClientDomain,
  ClientNote,
  Contact,
  ContactAddress,
  MergedClient,
} from './store/contact.entity';
import { ImportKey } from './store/import-key.entity';
import { Message, MessageEntry, UnreadMark } from './store/inbox.entity';
import { Room, RoomItem, RoomLink } from './store/room.entity';
import { InboxSettingService } from './store/setting.service';
import { Task } from './store/task.entity';
import {
  Attachment,
  InboxSetting,
  MergedLead,
  Participant,
  Party,
  ThreadEntry,
  ThreadKey,
  WholeText,
} from './store/thread.entity';
import { taskRouters } from './task.trpc';
import { threadRouters } from './thread.trpc';
import { AwaitedFileService } from './thread/awaited-file.service';
import { BounceService } from './thread/bounce.service';
import { CaseService } from './thread/case.service';
import { CopyStateService } from './thread/copy-state.service';
import { DeletionService } from './thread/deletion.service';
import { InboundService } from './thread/inbound.service';
import { ParticipantService } from './thread/participant.service';
import { ReplyService } from './thread/reply.service';
import { ScopeLinkService } from './intake/scope-link.service';
import { threadRoutes } from './thread/thread.rest';
import { ThreadService } from './thread/thread.service';
import { ContactService } from './triage/contact.service';
import { DealService } from './triage/deal.service';
import { LeadService } from './triage/lead.service';
import { MergeService } from './triage/merge.service';
import { ReminderService } from './triage/reminder.service';
import { SplitService } from './triage/split.service';
import { TaskService } from './triage/task.service';
import { TriageService } from './triage/triage.service';
import { WithdrawalService } from './triage/withdrawal.service';

interface Needs {
  readonly activity: ActivityService;
  readonly contentVersion: ContentVersion;
  readonly copy: CopyService;
  readonly files: FileService;
  readonly libraryFiles: LibraryFileService;
  readonly limits: LimitService;
  readonly outbox: OutboxService;
  readonly team: TeamService;
  readonly traffic: TrafficService;
  readonly trustedTime: TrustedTimeService;
}

/** Stores the enquiries and reports from the public forms, and lets the firm work on them. */
export const inboxModule = defineModule({
  entities: [
    Attachment,
    CaseLink,
    Client,
    ClientDomain,
    ClientNote,
    Contact,
    ContactAddress,
    MergedClient,
    MergedLead,
    Participant,
    Party,
    WholeText,
    ImportKey,
    InboxSetting,
    Message,
    MessageEntry,
    Room,
    RoomItem,
    RoomLink,
    Seal,
    Task,
    ThreadEntry,
    ThreadKey,
    UnreadMark,
  ],
  backup: {
    keptTables: [
      'message',
      'message_entry',
      'unread_mark',
      'task',
      'thread_entry',
      'whole_text',
      'party',
      'participant',
      'merged_lead',
      'client',
      'client_domain',
      'client_note',
      'merged_client',
      'contact',
      'contact_address',
      'import_key',
      'thread_key',
      'attachment',
      'inbox_setting',
      'case_link',
      'seal',
      'room',
      'room_link',
      'room_item',
      'message_search',
      'message_search_queue',
    ],
    leftOutColumns: ['seal.repeat_key'],
    revokeAgain: async ({ restoredInbox, rooms }, revocations) => [
      ...(await rooms.revokeAgain(revocations)),
      ...(await restoredInbox.revokeAgain(revocations)),
    ],
  },
  services({ db, clock, config }: Platform, needs: Needs) {
    const { copy, files, limits, outbox, team } = needs;
    const { publicUrl } = config.site;
    const attachments = new AttachmentService(db, files, limits);
    const inboxSettings = new InboxSettingService(db, clock, config);
    const firm = new FirmService(config, copy, team);
    const seals = new SealService(db, clock, { ...needs, inboxSettings });
    const writer = new MessageWriter(db, clock, { attachments, firm, inboxSettings, outbox });
    const inbound = new InboundService(clock, publicUrl, needs);
    const copyStates = new CopyStateService(clock, { inbound, writer });
    const base = { attachments, copyStates, firm, inbound, inboxSettings, seals, writer };
    const shared = { ...needs, ...base };

    const triage = new TriageService(db, clock, publicUrl, shared);
    const contacts = new ContactService(db, shared);
    const deals = new DealService(db, clock, config.site, writer);
    const reseals = new ResealService(db, shared);
    const replies = new ReplyService(db, clock, config, shared);
    const deletions = new DeletionService(db, shared);
    const cases = new CaseService(db, clock, shared);
    const bounces = new BounceService(clock, shared);
    const scopeLinks = new ScopeLinkService(db, publicUrl, shared);
    const submissions = new SubmissionService(db, clock, publicUrl, { ...shared, replies, scopeLinks });
    const inbox = new InboxService(db, clock, config.site, { ...shared, contacts });
    const privacy = new PrivacyService(db, clock, { ...shared, deletions });
    const rooms = new RoomService(db, config.site, shared);
    return {
      ...base,
      rooms,
      cases,
      contacts,
      deals,
      deletions,
      inbox,
      privacy,
      replies,
      reseals,
      scopeLinks,
      submissions,
      triage,
      awaitedFiles: new AwaitedFileService(writer, team),
      bulk: new BulkService(db, inbox, triage, privacy, team, writer),
      clientContacts: new ClientContactService(db, writer),
      clientDeals: new ClientDealService(db, clock, config.site, { ...shared, contacts }),
      clientList: new ClientListService(db, { ...shared, contacts }),
      clients: new ClientService(db, clock, shared),
      guests: new GuestService(db, shared),
      leadImport: new LeadImportService(db, clock, config.site, shared),
      leads: new LeadService(db, clock, shared),
      mails: new MailService(db, clock, { ...shared, bounces, submissions }),
      merges: new MergeService(db, { ...shared, reseals }),
      otherMail: new OtherService(db, clock, { ...shared, reseals }),
      participants: new ParticipantService(db, shared),
      reminders: new ReminderService(db, clock, config, outbox, copy, team, writer),
      restoredInbox: new RestoredInboxService(db, { ...shared, cases, privacy }),
      roomItems: new RoomItemService(db, { ...shared, deletions, replies, rooms }),
      roomLinks: new RoomLinkService(db, config, { ...shared, replies }),
      splits: new SplitService(db, clock, shared),
      tasks: new TaskService(db, clock, shared),
      threads: new ThreadService(db, clock, { contacts, deals, firm }),
      withdrawals: new WithdrawalService(writer, outbox),
    };
  },
  listensTo: ({ attachments, copyStates, withdrawals }) => ({
    accessLost: (tx, loss) => withdrawals.withdraw(tx, loss),
    copyChanged: (tx, change) => copyStates.record(tx, change),
    readReplyFile: (file) => attachments.read(file),
  }),
  publicRoutes: submissionRoutes,
  sessionRoutes(app, services) {
    clientRoutes(app, services);
    exportRoutes(app, services);
    threadRoutes(app, services);
    roomRoutes(app, services);
  },
  routers: (services) => ({
    ...clientRouters(services),
    ...inboxRouters(services),
    ...leadImportRouters(services),
    ...threadRouters(services),
    ...taskRouters(services),
    ...roomRouters(services),
    ...sealingRouters(services),
  }),
  adminPaths: [inboxPaths, threadPaths, sealingPaths, clientPaths, roomPaths],
  jobs: ({ contacts, inbox, privacy, reminders, rooms, seals }) => [
    pruneJob('rooms', rooms),
    pruneJob('mail in Other', privacy),
    { name: 'link contacts', everyMs: 10_000, run: (stopping) => contacts.catchUp({ stopping }) },
    pruneJob('repeat keys', seals),
    { name: 'remind', everyMs: 60_000, run: () => reminders.queueDue() },
    { name: 'index messages', everyMs: 10_000, run: (stopping) => inbox.indexer.catchUp({ stopping }) },
  ],
});

import { dayMs } from '@postern/contracts/days';
import { inboxPaths } from '@postern/contracts/inbox';
import type { ActivityService } from '../activity/activity.service';
import type { TrafficService } from '../analytics/traffic.service';
import type { TeamService } from '../auth/team.service';
import type { CopyService } from '../copy/copy.service';
import { defineModule, type Platform } from '../define-module';
import type { LimitService } from '../limits/limit.service';
import type { OutboxService } from '../outbox/outbox.service';
import { BulkService } from './bulk.service';
import { Message, MessageEntry, UnreadMark } from './inbox.entity';
import { exportRoutes, submissionRoutes } from './inbox.rest';
import { InboxService } from './inbox.service';
import { inboxRouters } from './inbox.trpc';
import { OriginService } from './origin.service';
import { PrivacyService } from './privacy.service';
import { ReminderService } from './reminder.service';
import { SubmissionService } from './submission.service';
import { TriageService } from './triage.service';

interface Needs {
  readonly activity: ActivityService;
  readonly copy: CopyService;
  readonly limits: LimitService;
  readonly outbox: OutboxService;
  readonly team: TeamService;
  readonly traffic: TrafficService;
}

/** Stores the enquiries and reports from the public forms, and lets the firm work on them. */
export const inboxModule = defineModule({
  entities: [Message, MessageEntry, UnreadMark],
  backup: {
    keptTables: ['message', 'message_entry', 'unread_mark', 'message_search', 'message_search_queue'],
  },
  services({ db, clock, config }: Platform, { activity, copy, limits, outbox, team, traffic }: Needs) {
    const triage = new TriageService(db, clock, config.site.publicUrl, { copy, outbox, team });
    team.onPermissionsChange((tx, person) => triage.withdrawFrom(tx, person));
    const inbox = new InboxService(db, clock, config.site.timeZone, activity, team);
    const privacy = new PrivacyService(db, activity, outbox, team);
    return {
      triage,
      inbox,
      privacy,
      bulk: new BulkService(db, inbox, triage, privacy, team),
      origins: new OriginService(db),
      reminders: new ReminderService(db, clock, config, outbox, copy, team),
      submissions: new SubmissionService(db, clock, config.site.publicUrl, { copy, limits, outbox, traffic }),
    };
  },
  publicRoutes: submissionRoutes,
  sessionRoutes: exportRoutes,
  routers: inboxRouters,
  adminPaths: inboxPaths,
  jobs: ({ origins, reminders, inbox }) => [
    { name: 'regroup origins', everyMs: dayMs, run: () => origins.regroup() },
    { name: 'remind', everyMs: 60_000, run: () => reminders.queueDue() },
    { name: 'index messages', everyMs: 10_000, run: (stopping) => inbox.indexer.catchUp({ stopping }) },
  ],
});

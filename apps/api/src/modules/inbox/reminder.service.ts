import { replyWithinMs } from '@postern/contracts/workflow';
import type { Database } from '../../db/database';
import type { Tx } from '../../db/tx';
import { addMilliseconds, createDayFormatter, type Clock } from '../../platform/clock';
import type { Config } from '../../platform/config';
import type { OutboxService } from '../outbox/outbox.service';
import { Message } from './inbox.entity';
import { toMessage } from './message-mappers';
import { buildDailySummary, buildReminderNotification } from './notifications';
import { lockMessages } from './store-message';

const hourMs = 60 * 60_000;
const remindBeforeDeadlineMs = 4 * hourMs;
const maxRemindersPerRun = 200;
/** The daily summary is due at this hour in the site's time zone. */
const dailySummaryHour = 8;

/** Every time zone's offset is a multiple of a quarter of an hour. */
const quarterHourMs = hourMs / 4;

/** Reminds the operator of enquiries that are nearly overdue, and queues the daily summary mail. */
export class ReminderService {
  private readonly toSiteDay: (time: Date) => string;

  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly outbox: OutboxService,
  ) {
    this.toSiteDay = createDayFormatter(config.site.timeZone);
  }

  /** Queues the notifications that are due. Running it again, or in another process, queues nothing twice. */
  queueDue(): Promise<void> {
    return this.db.write(async (tx) => {
      await lockMessages(this.db, tx);
      await this.queueReplyReminders(tx);
      if (this.config.mail) await this.queueDailySummary(tx);
    });
  }

  private async queueReplyReminders(tx: Tx): Promise<void> {
    const receivedBy = addMilliseconds(this.clock(), remindBeforeDeadlineMs - replyWithinMs);
    const rows = await tx.find(
      Message,
      { folder: 'open', wasReminded: false, date: { $lte: receivedBy } },
      { limit: maxRemindersPerRun },
    );
    for (const row of rows) {
      // A message that needs no reminder is marked too, so that the next run does not read it again.
      row.wasReminded = true;
      const message = toMessage(row);
      if (message.status === 'new') {
        this.outbox.enqueue(tx, buildReminderNotification(message, this.config.site.publicUrl));
      }
    }
  }

  private async queueDailySummary(tx: Tx): Promise<void> {
    const { day, startedAt } = this.getSummaryDay();
    const dedupeKey = `daily ${day}`;
    if (await this.outbox.wasQueued(tx, dedupeKey)) return;
    const followUpsDue = await tx.count(Message, { folder: ['open', 'closed'], followUpOn: { $lte: day } });
    // Spam that arrived after the summary's hour waits for tomorrow. Otherwise it would trigger a mail at once.
    const newSpam = await tx.nativeUpdate(
      Message,
      { folder: 'spam', wasReminded: false, isRead: false, date: { $lt: startedAt } },
      { wasReminded: true },
    );
    if (followUpsDue + newSpam === 0) return;
    this.outbox.enqueue(
      tx,
      buildDailySummary({ followUpsDue, newSpam }, this.config.site.publicUrl),
      dedupeKey,
    );
  }

  /** A summary day runs from one morning's summary to the next. This returns the current one's date and start. */
  private getSummaryDay(): { day: string; startedAt: Date } {
    const toSummaryDay = (timeMs: number): string =>
      this.toSiteDay(new Date(timeMs - dailySummaryHour * hourMs));
    let startMs = Math.floor(this.clock().getTime() / quarterHourMs) * quarterHourMs;
    const day = toSummaryDay(startMs);
    while (toSummaryDay(startMs - quarterHourMs) === day) startMs -= quarterHourMs;
    return { day, startedAt: new Date(startMs) };
  }
}

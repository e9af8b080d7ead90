import { replyWithinMs } from '@postern/contracts/workflow';
import { later, siteDayIn, type Clock } from '../../platform/clock';
import type { Config } from '../../platform/config';
import type { Database } from '../../db/database';
import type { Tx } from '../../db/tx';
import type { OutboxService } from '../outbox/outbox.service';
import { lockMessages } from './store-message';
import { Message } from './inbox.entity';
import { toMessage } from './message-mappers';
import { buildDailySummary, buildReminderNotification } from './notifications';

const hourMs = 60 * 60_000;
const warningMs = 4 * hourMs;
const dailyMailHour = 8;

/** Every zone's hours begin on one of these. */
const quarterHourMs = hourMs / 4;

export class ReminderService {
  private readonly siteDay: (time: Date) => string;

  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly outbox: OutboxService,
  ) {
    this.siteDay = siteDayIn(config.site.timeZone);
  }

  /** Queues whatever has come due. Running it again, or in another process, queues nothing twice. */
  queueDue(): Promise<void> {
    return this.db.write(async (tx) => {
      await lockMessages(this.db, tx);
      await this.warnOfDeadlines(tx);
      if (this.config.mail) await this.sumUpTheDay(tx);
    });
  }

  private async warnOfDeadlines(tx: Tx): Promise<void> {
    const nearlyDue = { $lte: later(this.clock(), warningMs - replyWithinMs) };
    const rows = await tx.find(
      Message,
      { folder: 'open', wasReminded: false, date: nearlyDue },
      { limit: 200 },
    );
    for (const row of rows) {
      row.wasReminded = true;
      const message = toMessage(row);
      if (message.status === 'new')
        this.outbox.enqueue(tx, buildReminderNotification(message, this.config.site.publicUrl));
    }
  }

  /** Spam waits for the next morning's mail, which would otherwise be a notification of it. */
  private async sumUpTheDay(tx: Tx): Promise<void> {
    const { day, began } = this.workingDay();
    const once = `daily ${day}`;
    if (await this.outbox.wasQueued(tx, once)) return;
    const followUps = await tx.count(Message, { folder: ['open', 'closed'], followUpOn: { $lte: day } });
    const newSpam = { folder: 'spam', wasReminded: false, isRead: false, date: { $lt: began } } as const;
    const spam = await tx.nativeUpdate(Message, newSpam, { wasReminded: true });
    if (followUps + spam > 0)
      this.outbox.enqueue(tx, buildDailySummary(followUps, spam, this.config.site.publicUrl), once);
  }

  /** The day that runs from one morning's mail to the next. */
  private workingDay(): { day: string; began: Date } {
    const dayAt = (time: number): string => this.siteDay(new Date(time - dailyMailHour * hourMs));
    let began = Math.floor(this.clock().getTime() / quarterHourMs) * quarterHourMs;
    const day = dayAt(began);
    while (dayAt(began - quarterHourMs) === day) began -= quarterHourMs;
    return { day, began: new Date(began) };
  }
}

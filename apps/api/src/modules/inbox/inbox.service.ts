import type { InboxPage, InboxQuery, Message } from '@postern/contracts/inbox';
import type { Database } from '../../db/database';
import { Enquiry, Report } from './inbox.entity';
import { enquiryOf, reportOf } from './message';

const pageSize = 50;

export class InboxService {
  constructor(private readonly db: Database) {}

  /** Enquiries and reports together, newest first. */
  async list({ kind, cursor }: InboxQuery): Promise<InboxPage> {
    const [enquiries, reports] = await this.db.read(async (em) => {
      const before = (id?: number): object => (id === undefined ? {} : { id: { $lt: id } });
      const newest = { orderBy: { id: 'desc' }, limit: pageSize + 1 } as const;
      return [
        kind === 'report' ? [] : await em.find(Enquiry, before(cursor?.enquiry), newest),
        kind === 'enquiry' ? [] : await em.find(Report, before(cursor?.report), newest),
      ] as const;
    });

    // Each kind is taken strictly in the order of its ids, so the cursor skips nothing even if the clock was set back.
    const messages: Message[] = [];
    while (messages.length < pageSize) {
      const [enquiry, report] = [enquiries[0], reports[0]];
      if (enquiry && (!report || enquiry.date >= report.date)) {
        messages.push({ kind: 'enquiry', ...enquiryOf(enquiry) });
        enquiries.shift();
      } else if (report) {
        messages.push({ kind: 'report', ...reportOf(report) });
        reports.shift();
      } else break;
    }
    const nextCursor = { ...cursor, ...Object.fromEntries(messages.map(({ kind, id }) => [kind, id])) };
    return { messages, nextCursor: enquiries.length + reports.length > 0 ? nextCursor : null };
  }

  /** Every message, read a page at a time. */
  async *all(): AsyncGenerator<Message> {
    let cursor: InboxPage['nextCursor'] = {};
    while (cursor) {
      const page: InboxPage = await this.list({ cursor });
      yield* page.messages;
      cursor = page.nextCursor;
    }
  }
}

import { funnelDimensions, type Funnel, type FunnelDimension } from '@postern/contracts/dashboard';
import {
  messageCount,
  type CaseFile,
  type Cohort,
  type ExportedMessage,
  type ExportFormat,
  type InboxPage,
  type InboxQuery,
  type InboxSummary,
} from '@postern/contracts/inbox';
import { siteDayIn, spanOf, type Clock } from '../../platform/clock';
import type { Database } from '../../db/database';
import type { Query } from '../../db/sql';
import { Refusal } from '../../platform/errors';
import type { ActivityService } from '../activity/activity.service';
import { buildCohortConditions, buildOutcomesQuery, type OutcomeRow } from './cohort.queries';
import { exportFormats } from './export-formats';
import { Message } from './inbox.entity';
import { buildPageQuery, countsSql, type CountsRow } from './inbox.queries';
import { loadMessageDetails, toExportedMessage, toMessage } from './message-mappers';
import { computeReplyStats } from './reply-stats';
import { openSearchIndex } from './search-index';
import { condition } from './sql-conditions';

const pageSize = 25;
const exportBatch = 200;

type Outcome = Omit<Funnel, 'visits'> & { readonly value: string | null };

/** Reads the inbox. `TriageService` changes it. */
export class InboxService {
  private readonly siteDay: (time: Date) => string;

  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly timeZone: string,
    private readonly activity: ActivityService,
  ) {
    this.siteDay = siteDayIn(timeZone);
  }

  async list(query: InboxQuery): Promise<InboxPage> {
    const { search = '', cohort } = query;
    const narrowing = cohort ? this.conditionsOf(cohort) : [];
    // Notifications and the activity log name a message as #12.
    const number = /^#(\d{1,9})$/.exec(search)?.[1];
    if (number) narrowing.push(condition('message.id = ?', Number(number)));
    const match = number ? undefined : openSearchIndex(this.db).match(search);
    if (search && !number && !match) return { messages: [], nextCursor: null };
    const { sql, values } = buildPageQuery(query, {
      match,
      extraConditions: narrowing,
      today: this.siteDay(this.clock()),
      limit: pageSize + 1,
    });
    const ids = (await this.db.query<{ id: number }>(sql, values)).map(({ id }) => id);
    const rows = await this.db.read((em) => em.find(Message, ids.slice(0, pageSize)));
    const last = rows.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)).at(-1);
    return {
      messages: rows.map(toMessage),
      nextCursor: last && ids.length > pageSize ? { rank: last.rank, id: last.id } : null,
    };
  }

  async getSummary(): Promise<InboxSummary> {
    const now = this.clock();
    const today = this.siteDay(now);
    const [counts] = await this.db.query<CountsRow>(countsSql, [today]);
    return {
      unread: { open: Number(counts?.open), closed: Number(counts?.closed), spam: Number(counts?.spam) },
      followUpsDue: Number(counts?.due),
      today,
      ...(await this.db.read((em) => computeReplyStats(em, now))),
    };
  }

  /** What became of a cohort, by each thing that is known of an enquiry. */
  async countOutcomes(cohort: Cohort): Promise<Record<FunnelDimension, Outcome[]>> {
    const lists: Record<FunnelDimension, Outcome[]> = { entry: [], source: [], campaign: [], service: [] };
    for (const name of funnelDimensions) {
      const { sql, values } = buildOutcomesQuery(this.conditionsOf(cohort), name);
      lists[name] = (await this.db.query<OutcomeRow>(sql, values)).map(
        ({ value, enquiries, qualified, won, cents }) => ({
          value,
          enquiries: Number(enquiries),
          qualified: Number(qualified),
          won: Number(won),
          amount: Number(cents) / 100,
        }),
      );
    }
    return lists;
  }

  async getDetails(id: number): Promise<CaseFile> {
    const [file] = await this.db.read(async (em) => loadMessageDetails(em, await em.find(Message, { id })));
    if (!file) throw new Refusal('not-found', 'This message does not exist. It may have been deleted.');
    return file;
  }

  /** Every message, spam included, newest first. */
  async *streamAll(): AsyncGenerator<ExportedMessage> {
    for (let before: object | undefined = {}; before;) {
      const where: object = before;
      const files = await this.db.read(async (em) =>
        loadMessageDetails(
          em,
          await em.find(Message, where, { orderBy: { id: 'desc' }, limit: exportBatch }),
        ),
      );
      yield* files.map(toExportedMessage);
      before = files.length === exportBatch ? { id: { $lt: files.at(-1)?.message.id } } : undefined;
    }
  }

  /** Logs the export, and gives its text in pieces. */
  async export(format: ExportFormat, from: 'the admin' | 'the command line'): Promise<AsyncIterable<string>> {
    await this.db.write(async (tx) => {
      this.activity.record(
        tx,
        'Exported the inbox',
        `${messageCount(await tx.count(Message))} as ${format.toUpperCase()}, from ${from}`,
      );
    });
    return exportFormats[format](this.streamAll());
  }

  private conditionsOf(cohort: Cohort): Query[] {
    const { start, end } = spanOf(cohort, this.timeZone);
    return buildCohortConditions(cohort, this.db.dialect.encodeTime(start), this.db.dialect.encodeTime(end));
  }
}

import {
  funnelDimensions,
  type DashboardQuery,
  type Funnel,
  type Pipeline,
} from '@postern/contracts/dashboard';
import type { DashboardService } from '../analytics/dashboard.service';
import type { InboxService } from '../inbox/inbox.service';

/** Rows with visits and no enquiry are listed only after all that have one. */
const rowsWithVisits = 10_000;

const nothing = { enquiries: 0, qualified: 0, won: 0, amount: 0 };

/** Sets the enquiries of a range beside its visits. It only reads. */
export class PipelineService {
  constructor(
    private readonly dashboard: DashboardService,
    private readonly inbox: InboxService,
  ) {}

  /** An enquiry keeps only its source, campaign and landing page, so the other filters are left aside. */
  async funnel(query: DashboardQuery, limit: number): Promise<Pipeline> {
    const { entry, source, campaign } = query.filters;
    const report = this.dashboard.report({ ...query, filters: { entry, source, campaign } });
    const { range } = report;
    const traffic = await report.breakdowns(['entry', 'source', 'campaign'], rowsWithVisits);
    const outcomes = await this.inbox.countOutcomes({ ...range, entry, source, campaign });

    const lists = funnelDimensions.map((name) => {
      const rows = new Map<string | null, Funnel>();
      for (const { value, visits } of name === 'service' ? [] : traffic[name])
        if (visits > 0) rows.set(value, { visits, ...nothing });
      for (const { value, ...figures } of outcomes[name]) {
        rows.set(value, {
          visits: name === 'service' || value === null ? null : (rows.get(value)?.visits ?? 0),
          ...figures,
        });
      }
      const sorted = [...rows]
        .map(([value, figures]) => ({ value, ...figures }))
        .sort(
          (a, b) =>
            b.amount - a.amount ||
            b.enquiries - a.enquiries ||
            (b.visits ?? 0) - (a.visits ?? 0) ||
            ((a.value ?? '') < (b.value ?? '') ? -1 : 1),
        );
      return [name, sorted.filter(({ enquiries }, index) => enquiries > 0 || index < limit)];
    });
    const sum = (name: keyof typeof nothing): number =>
      outcomes.service.reduce((total, row) => total + row[name], 0);
    return {
      range,
      totals: {
        visits: (await report.totals()).visits,
        enquiries: sum('enquiries'),
        qualified: sum('qualified'),
        won: sum('won'),
        amount: Math.round(100 * sum('amount')) / 100,
      },
      rows: Object.fromEntries(lists) as Pipeline['rows'],
    };
  }
}

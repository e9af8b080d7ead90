import type { BreakdownRow, DashboardQuery, Funnel, Pipeline } from '@postern/contracts/dashboard';
import type { DashboardService } from '../analytics/reports/dashboard.service';
import type { InboxService } from '../inbox/list/inbox.service';

/** Far more rows of traffic are read than are shown, so that a quiet page that brought an enquiry still has its visits. */
const maxTrafficRows = 10_000;

const noOutcomes = { enquiries: 0, qualified: 0, won: 0, amount: 0 };

/** The value is null for enquiries whose origin is unknown. */
interface FunnelRow extends Funnel {
  readonly value: string | null;
}

type OutcomeRow = Omit<FunnelRow, 'visits'> & { readonly isFromVisits: boolean };

function compareRows(a: FunnelRow, b: FunnelRow): number {
  return (
    b.amount - a.amount ||
    b.enquiries - a.enquiries ||
    (b.visits ?? 0) - (a.visits ?? 0) ||
    ((a.value ?? '') < (b.value ?? '') ? -1 : 1)
  );
}

/** Joins the outcomes of enquiries with the visits that have the same value, such as the same source. */
function joinWithTraffic(outcomes: readonly OutcomeRow[], traffic: readonly BreakdownRow[]): FunnelRow[] {
  const rows = new Map<string | null, FunnelRow>();
  for (const { value, visits } of traffic) {
    if (visits > 0) rows.set(value, { value, visits, ...noOutcomes });
  }
  for (const { isFromVisits, ...outcome } of outcomes) {
    const visits = isFromVisits ? (rows.get(outcome.value)?.visits ?? 0) : null;
    rows.set(outcome.value, { ...outcome, visits });
  }
  return [...rows.values()];
}

/** Sorts the rows, best first, and cuts the list at the limit. A row with an enquiry is never cut. */
function keepTopRows(rows: readonly FunnelRow[], limit: number): FunnelRow[] {
  return rows.toSorted(compareRows).filter(({ enquiries }, index) => enquiries > 0 || index < limit);
}

/** Compares the enquiries of a range with its visits. */
export class PipelineService {
  constructor(
    private readonly dashboard: DashboardService,
    private readonly inbox: InboxService,
  ) {}

  /** An enquiry records only its source, campaign and landing page, so the other filters are ignored. */
  async funnel(query: DashboardQuery, limit: number): Promise<Pipeline> {
    const { entry, source, campaign } = query.filters;
    const report = this.dashboard.createReport({ ...query, filters: { entry, source, campaign } });
    const { range } = report;
    const traffic = await report.readBreakdowns(['entry', 'source', 'campaign'], maxTrafficRows);
    const cohort = { ...range, entry, source, campaign };
    const outcomes = await this.inbox.countOutcomes(cohort);
    const { visits } = await report.readTotals();

    // A visit has no service, so these rows have no number of visits.
    const serviceRows = joinWithTraffic(
      outcomes.service.map((outcome) => ({ ...outcome, isFromVisits: false })),
      [],
    );
    // Every enquiry is in exactly one of the rows by service, so those add up to the totals.
    const sum = (name: keyof typeof noOutcomes): number =>
      serviceRows.reduce((total, row) => total + row[name], 0);
    return {
      range,
      totals: {
        visits,
        enquiries: sum('enquiries'),
        qualified: sum('qualified'),
        won: sum('won'),
        amount: Math.round(100 * sum('amount')) / 100,
      },
      enquiriesFromVisits: outcomes.entry.reduce(
        (total, row) => total + (row.isFromVisits ? row.enquiries : 0),
        0,
      ),
      proposals: await this.inbox.countDeals({ ...cohort, reached: 'proposal' }),
      closed: await this.inbox.countDeals({ ...cohort, reached: 'closed' }),
      rows: {
        entry: keepTopRows(joinWithTraffic(outcomes.entry, traffic.entry), limit),
        source: keepTopRows(joinWithTraffic(outcomes.source, traffic.source), limit),
        campaign: keepTopRows(joinWithTraffic(outcomes.campaign, traffic.campaign), limit),
        service: keepTopRows(serviceRows, limit),
      },
    };
  }
}

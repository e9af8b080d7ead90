import type { DailyStat, LeftOut, PopularPage, RecentView } from '@postern/contracts/analytics';
import { dimensions, type Dashboard, type DashboardQuery, type Filters } from '@postern/contracts/dashboard';
import { addDays, lengthOf, type DayRange } from '@postern/contracts/days';
import { later, siteDayIn, type Clock } from '../../platform/clock';
import type { Database } from '../../db/database';
import { VisitStat } from './analytics.entity';
import { activeVisitors, latestViews } from './raw.queries';
import { TrafficReport } from './traffic-report';

/** The rows of a breakdown on the screen. */
const shownRows = 25;
const listLength = 100;
const dailyCards = 7;
const activeMs = 5 * 60_000;

interface ViewRow {
  readonly id: number;
  readonly path: string;
  readonly timestamp: string | number;
  readonly device_type: string | null;
  readonly referrer: string | null;
}

/** Where a list takes a query, it covers all time without one. */
export class DashboardService {
  private readonly siteDay: (time: Date) => string;

  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly timeZone: string,
  ) {
    this.siteDay = siteDayIn(timeZone);
  }

  report(query: DashboardQuery): TrafficReport {
    return new TrafficReport(this.db, query, this.siteDay(this.clock()), this.timeZone);
  }

  /** One query at a time, so that a dashboard never takes more than one core or connection from visitors. */
  async overview(query: DashboardQuery): Promise<Dashboard> {
    const report = this.report(query);
    const { range } = report;
    const before = { from: addDays(range.from, -lengthOf(range)), to: addDays(range.from, -1) };
    const grain = report.grain();
    const figures = {
      totals: await report.totals(),
      previous: { range: before, totals: await report.totals(before) },
      series: await report.series(grain),
      breakdowns: await report.breakdowns(dimensions, shownRows),
      onNow: await this.onNow(query.filters),
      leftOut: await this.leftOut(range),
    };
    const { rawFrom } = report;
    const [pruned] = rawFrom
      ? await this.db.query<{ value: string }>(
          "select value from traffic_note where name = 'pruned through' and value >= ?",
          [rawFrom],
        )
      : [];
    return { range, grain, ...figures, incompleteThrough: pruned?.value ?? null };
  }

  /** Newest first. With a query, the last seven days of it that had views. */
  async dailyStats(query?: DashboardQuery): Promise<DailyStat[]> {
    if (!query) {
      const rows = await this.db.read((em) => em.findAll(VisitStat, { orderBy: { date: 'desc' } }));
      return rows.map(({ id, date, uniqueVisitors, totalPageViews, avgTimeOnSite }) => ({
        id,
        date,
        uniqueVisitors,
        totalPageViews,
        avgTimeOnSite: avgTimeOnSite / 60,
      }));
    }
    const report = this.report(query);
    const days = (await report.series('day'))
      .filter(({ views }) => views > 0)
      .slice(-dailyCards)
      .reverse();
    const stats: DailyStat[] = [];
    for (const { at: date } of days) {
      const { visitors, views, visits, seconds } = await report.totals({ from: date, to: date });
      const avgTimeOnSite = visits > 0 ? Math.round(seconds / visits) / 60 : 0;
      stats.push({
        id: Number(date.replaceAll('-', '')),
        date,
        uniqueVisitors: visitors,
        totalPageViews: views,
        avgTimeOnSite,
      });
    }
    return stats;
  }

  async recentViews(query?: DashboardQuery, limit = listLength): Promise<RecentView[]> {
    const { sql, values } = query
      ? latestViews(this.report(query).range, query.filters, limit)
      : {
          sql: `select id, path, timestamp, device_type, referrer from page_view order by id desc limit ${limit}`,
          values: [],
        };
    return (await this.db.query<ViewRow>(sql, values, { isSlow: query !== undefined })).map(
      ({ id, path, timestamp, device_type, referrer }) => ({
        ...{ id, path, referrer },
        timestamp: new Date(timestamp).toISOString(),
        deviceType: device_type,
      }),
    );
  }

  async popularPages(query?: DashboardQuery, limit = listLength): Promise<PopularPage[]> {
    const allTime: DashboardQuery = { range: 'custom', from: '2020-01-01', filters: {} };
    const { page } = await this.report(query ?? allTime).breakdowns(['page'], limit, 'views');
    return page.filter(({ views }) => views > 0).map(({ value, views }) => ({ path: value, count: views }));
  }

  private async onNow(filters: Filters): Promise<number> {
    const now = this.clock();
    // A beacon can come half an hour after the last view.
    const days = { from: this.siteDay(later(now, -60 * 60_000)), to: this.siteDay(now) };
    const lastSign = `${this.db.dialect.epochMillisecondsSql('started_at')} + 1000 * cast(visit.seconds as bigint)`;
    const { sql, values } = activeVisitors(days, filters, lastSign, later(now, -activeMs));
    const [row] = await this.db.query<{ visitors: string | number }>(sql, values);
    return Number(row?.visitors);
  }

  private async leftOut({ from, to }: DayRange): Promise<LeftOut[]> {
    const rows = await this.db.query<{ reason: LeftOut['reason']; views: string | number }>(
      'select reason, sum(views) as views from left_out_stat where day between ? and ? group by reason order by reason',
      [from, to],
    );
    return rows.map(({ reason, views }) => ({ reason, count: Number(views) }));
  }
}

import type { DailyStat, LeftOut, PopularPage, RecentView } from '@postern/contracts/analytics';
import type { LeftOutReason } from '@postern/contracts/page-view';
import type { Database } from '../../db/database';
import {
  dailyStatsSql,
  leftOutSql,
  popularPagesSql,
  recentViewsSql,
  type DailyStatRow,
  type RecentViewRow,
  type TotalRow,
} from './dashboard.queries';

const listLength = 100;

export class DashboardService {
  constructor(private readonly db: Database) {}

  async recentViews(): Promise<RecentView[]> {
    const rows = await this.db.query<RecentViewRow>(recentViewsSql, [listLength]);
    return rows.map(({ id, path, timestamp, device_type, referrer }) => ({
      id,
      path,
      timestamp: new Date(timestamp).toISOString(),
      deviceType: device_type,
      referrer,
    }));
  }

  async dailyStats(): Promise<DailyStat[]> {
    const rows = await this.db.query<DailyStatRow>(dailyStatsSql);
    return rows.map((row) => ({
      id: row.id,
      date: row.date,
      uniqueVisitors: row.unique_visitors,
      totalPageViews: row.total_page_views,
      avgTimeOnSite: row.avg_time_on_site / 60,
    }));
  }

  async popularPages(): Promise<PopularPage[]> {
    const rows = await this.db.query<TotalRow>(popularPagesSql, [listLength]);
    // Ties are ordered here, because the two databases collate text differently.
    return rows
      .map(({ name, total }) => ({ path: name, count: Number(total) }))
      .sort((a, b) => b.count - a.count || (a.path < b.path ? -1 : 1));
  }

  async leftOut(): Promise<LeftOut[]> {
    const rows = await this.db.query<TotalRow<LeftOutReason>>(leftOutSql);
    return rows.map(({ name, total }) => ({ reason: name, count: Number(total) }));
  }
}

export const recentViewsSql = `
  select id, path, timestamp, device_type, referrer from page_view order by id desc limit ?`;

export interface RecentViewRow {
  readonly id: number;
  readonly path: string;
  readonly timestamp: string | number;
  readonly device_type: string | null;
  readonly referrer: string | null;
}

export const dailyStatsSql = `
  select id, date, unique_visitors, total_page_views, avg_time_on_site from visit_stat order by date desc`;

export interface DailyStatRow {
  readonly id: number;
  readonly date: string;
  readonly unique_visitors: number;
  readonly total_page_views: number;
  readonly avg_time_on_site: number;
}

export const popularPagesSql = `
  select min(path) as name, sum(views) as total from page_stat
  group by path_key order by total desc, path_key limit ?`;

export const leftOutSql = `
  select reason as name, sum(views) as total from left_out_stat group by reason order by reason`;

export interface TotalRow<Name = string> {
  readonly name: Name;
  readonly total: string | number;
}

import {
  valueName,
  type DashboardQuery,
  type Dimension,
  type FunnelDimension,
  type TableName,
} from '@postern/contracts/dashboard';
import { csvHead, csvRows } from '../../platform/csv';
import type { DashboardService } from '../analytics/dashboard.service';
import type { PipelineService } from './pipeline.service';

const exportedRows = 10_000;

type Table = [columns: string[], rows: object[]];

/** Any table of the dashboard, as CSV, with more rows than the screen shows. */
export class TableExportService {
  constructor(
    private readonly dashboard: DashboardService,
    private readonly pipeline: PipelineService,
  ) {}

  async csv(query: DashboardQuery, name: TableName): Promise<string> {
    const [columns, rows] = await this.table(query, name);
    return csvHead(columns) + csvRows(columns, rows);
  }

  private async table(query: DashboardQuery, name: TableName): Promise<Table> {
    const report = this.dashboard.report(query);
    switch (name) {
      case 'series':
        return [['at', 'visitors', 'views'], await report.series(report.grain())];
      case 'days':
        return [
          ['date', 'uniqueVisitors', 'totalPageViews', 'avgMinutesOnSite'],
          (await this.dashboard.dailyStats(query)).map((day) => ({
            ...day,
            avgMinutesOnSite: Number(day.avgTimeOnSite.toFixed(2)),
          })),
        ];
      case 'recent':
        return [
          ['path', 'timestamp', 'deviceType', 'referrer'],
          await this.dashboard.recentViews(query, exportedRows),
        ];
      case 'popular':
        return [['path', 'count'], await this.dashboard.popularPages(query, exportedRows)];
      default:
        return name.startsWith('pipeline-')
          ? this.funnel(query, name.slice('pipeline-'.length) as FunnelDimension)
          : this.breakdown(query, name as Dimension);
    }
  }

  private async breakdown(query: DashboardQuery, name: Dimension): Promise<Table> {
    const rows = (await this.dashboard.report(query).breakdowns([name], exportedRows))[name];
    return [
      [name, 'visitors', 'visits', 'views', 'bounces', 'seconds'],
      rows.map((row) => ({ ...row, [name]: valueName(name, row.value) })),
    ];
  }

  private async funnel(query: DashboardQuery, name: FunnelDimension): Promise<Table> {
    const rows = (await this.pipeline.funnel(query, exportedRows)).rows[name];
    return [
      [name, 'visits', 'enquiries', 'qualified', 'won', 'amount'],
      rows.map((row) => ({ ...row, [name]: valueName(name, row.value) })),
    ];
  }
}

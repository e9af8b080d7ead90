import {
  filterNames,
  longestRange,
  type BreakdownRow,
  type Dashboard,
  type DashboardQuery,
  type Dimension,
  type Figures,
  type Grain,
} from '@postern/contracts/dashboard';
import { addDays, daysOf, lengthOf, monthStart, type DayRange } from '@postern/contracts/days';
import { spanOf } from '../../platform/clock';
import type { Database } from '../../db/database';
import type { Query } from '../../db/sql';
import {
  cellOf,
  everything,
  figureNames,
  noFigures,
  scopeNames,
  scopeOf,
  type Cell,
  type Top,
} from './rollup-groups';
import { rawCells, rawSeries } from './raw.queries';
import { periodsOf, rolledCells, rolledSeries } from './rollup.queries';

const hourMs = 60 * 60_000;

export type FigureRow = Partial<Record<keyof Figures, string | number | null>>;
type PeriodRow = FigureRow & { readonly period: string | number };

export function sumOf(rows: readonly FigureRow[]): Figures {
  const total = noFigures();
  for (const row of rows) for (const name of figureNames) total[name] += Number(row[name] ?? 0);
  return total;
}

function rangeOf({ range, from, to }: DashboardQuery, today: string): DayRange {
  if (range === 'custom') return { from: from ?? today, to: to ?? today };
  const starts = {
    today,
    '7d': addDays(today, -6),
    '30d': addDays(today, -29),
    '12m': monthStart(today, -11),
  };
  return { from: starts[range], to: today };
}

/** The figures for one range and set of filters. Each comes from the rollups if they hold it, and else from single views. */
export class TrafficReport {
  readonly range: DayRange;
  /** The first day for which single views were read. */
  rawFrom: string | undefined;
  /** The cell that has the totals, with one filter or none. */
  private readonly cell: Cell | undefined;

  constructor(
    private readonly db: Database,
    private readonly query: DashboardQuery,
    private readonly today: string,
    private readonly timeZone: string,
  ) {
    this.range = rangeOf(query, today);
    const [only, ...others] = filterNames.filter((name) => query.filters[name] !== undefined);
    if (others.length === 0 && !query.fromRaw)
      this.cell = cellOf(everything, only ?? 'total', (only && query.filters[only]) ?? everything);
  }

  async totals(range = this.range): Promise<Figures> {
    if (this.cell) return sumOf(await this.ask(rolledSeries(periodsOf(range, this.today), this.cell)));
    return sumOf(await this.askRaw(range, rawCells(range, this.query.filters, ['total'])));
  }

  grain(): Grain {
    const [asked, days] = [this.query.grain, lengthOf(this.range)];
    return asked && days <= longestRange[asked] ? asked : days <= 2 ? 'hour' : days <= 92 ? 'day' : 'month';
  }

  /** Every hour, day or month of the range, the empty ones too. */
  async series(grain: Grain): Promise<Dashboard['series']> {
    if (grain === 'hour') return this.hours();
    const length = grain === 'day' ? 10 : 7;
    const days = daysOf(this.range);
    const rows = this.cell
      ? await this.ask<PeriodRow>(
          rolledSeries(grain === 'day' ? days : periodsOf(this.range, this.today), this.cell),
        )
      : await this.askRaw<PeriodRow>(
          this.range,
          rawSeries(this.range, this.query.filters, `substr(page_view.day, 1, ${length})`),
        );
    return filled([...new Set(days.map((day) => day.slice(0, length)))], rows, ({ period }) =>
      String(period).slice(0, length),
    );
  }

  /** The largest first. */
  async breakdowns<Name extends Dimension>(
    wanted: readonly Name[],
    limit: number,
    by: Top['by'] = 'visitors',
  ): Promise<Record<Name, BreakdownRow[]>> {
    type Row = FigureRow & { dimension: Name; value: string };
    const periods = periodsOf(this.range, this.today);
    const scope = this.scopeFor(periods);
    const rows = await (scope === undefined
      ? this.askRaw<Row>(this.range, rawCells(this.range, this.query.filters, wanted, { limit, by }))
      : this.ask<Row>(rolledCells(scope, periods, wanted, { limit, by })));
    const lists = wanted.map((name) => [
      name,
      rows
        .filter(({ dimension }) => dimension === name)
        .map((row) => ({ value: row.value, ...sumOf([row]) }))
        // Again, because the two databases collate text differently.
        .sort((a, b) => b[by] - a[by] || b.views - a.views || (a.value < b.value ? -1 : 1)),
    ]);
    return Object.fromEntries(lists) as Record<Name, BreakdownRow[]>;
  }

  private scopeFor(periods: readonly string[]): string | undefined {
    if (this.cell?.dimension === 'total') return everything;
    const name = scopeNames.find((candidate) => candidate === this.cell?.dimension);
    return name && this.cell && periods.every((period) => period.length === 7)
      ? scopeOf(name, this.cell.value)
      : undefined;
  }

  /** Counted from the first midnight, so a day on which the clocks change has 23 or 25. */
  private async hours(): Promise<Dashboard['series']> {
    const { start, end } = spanOf(this.range, this.timeZone);
    const count = Math.ceil((end.getTime() - start.getTime()) / hourMs);
    const hourAt = (index: number): string => new Date(start.getTime() + index * hourMs).toISOString();
    const bucket = `(${this.db.dialect.epochMillisecondsSql('timestamp')} - ${start.getTime()}) / ${hourMs}`;
    const rows = await this.askRaw<PeriodRow>(this.range, rawSeries(this.range, this.query.filters, bucket));
    // A view that got its day under another TIME_ZONE can lie outside that day's hours.
    return filled(
      Array.from({ length: count }, (_, index) => hourAt(index)),
      rows,
      ({ period }) => hourAt(Math.min(Math.max(Number(period), 0), count - 1)),
    );
  }

  private ask<Row = FigureRow>({ sql, values }: Query): Promise<Row[]> {
    return this.db.query<Row>(sql, values);
  }

  private askRaw<Row = FigureRow>(range: DayRange, query: Query): Promise<Row[]> {
    const { from } = range;
    if (!this.rawFrom || from < this.rawFrom) this.rawFrom = from;
    return this.db.query<Row>(query.sql, query.values, { isSlow: lengthOf(range) > 2 });
  }
}

function filled(
  buckets: readonly string[],
  rows: readonly PeriodRow[],
  bucketOf: (row: PeriodRow) => string,
): Dashboard['series'] {
  const points = new Map(buckets.map((at) => [at, { at, visitors: 0, views: 0 }]));
  for (const row of rows) {
    const point = points.get(bucketOf(row));
    if (!point) continue;
    point.visitors += Number(row.visitors);
    point.views += Number(row.views);
  }
  return [...points.values()];
}

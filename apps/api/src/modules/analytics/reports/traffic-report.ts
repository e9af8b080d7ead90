import {
  filterNames,
  maxRangeDays,
  type BreakdownRow,
  type Dashboard,
  type DashboardQuery,
  type Dimension,
  type Figures,
  type Grain,
} from '@postern/contracts/dashboard';
import { addDays, listDays, countDays, startOfMonth, type DayRange } from '@postern/contracts/days';
import type { Database } from '../../../db/database';
import type { Query } from '../../../db/sql';
import { toTimeRange } from '../../../platform/clock';
import { sumFigures, type FigureRow, type TopRows } from '../rollups/figures';
import type { PackedDayService } from '../rollups/packed-day.service';
import { selectRawGroups, selectRawSeries } from '../rollups/raw.queries';
import {
  createGroup,
  isMonth,
  scopedFilters,
  siteTotalGroup,
  toFilterScope,
  wholeSiteScope,
  type RollupGroup,
} from '../rollups/rollup-groups';
import { selectRollupGroups, selectRollupSeries, splitIntoPeriods } from './rollup.queries';
import { Tally } from './tally';

const hourMs = 60 * 60_000;

interface PeriodRow extends FigureRow {
  readonly period: string | number;
}

interface GroupRow extends FigureRow {
  readonly dimension: Dimension;
  readonly value: string;
}

function resolveRange({ range, from, to }: DashboardQuery, today: string): DayRange {
  if (range === 'custom') return { from: from ?? today, to: to ?? today };
  const firstDays = {
    today,
    '7d': addDays(today, -6),
    '30d': addDays(today, -29),
    '12m': startOfMonth(today, -11),
  };
  return { from: firstDays[range], to: today };
}

/** Finds the rollup group that holds the query's totals. There is none for two or more filters. */
function findTotalsGroup({ filters, fromRaw }: DashboardQuery): RollupGroup | undefined {
  const activeFilters = filterNames.filter((name) => filters[name] !== undefined);
  if (fromRaw || activeFilters.length > 1) return undefined;
  const [filter] = activeFilters;
  return filter ? createGroup(wholeSiteScope, filter, filters[filter] ?? '') : siteTotalGroup;
}

/** Builds a chart with a point for every label, and adds each row to the point that `findLabel` names. */
function buildSeries(
  labels: readonly string[],
  rows: readonly PeriodRow[],
  findLabel: (row: PeriodRow) => string,
): Dashboard['series'] {
  const points = new Map(labels.map((at) => [at, { at, visitors: 0, views: 0 }]));
  for (const row of rows) {
    const point = points.get(findLabel(row));
    if (!point) continue;
    point.visitors += Number(row.visitors);
    point.views += Number(row.views);
  }
  return [...points.values()];
}

/**
 * Reads the figures for one range and set of filters: from the rollups if they hold them, else from the packed days, and
 * from raw views if those are too large. Read the breakdowns first, so that one pass serves the rest too.
 */
export class TrafficReport {
  readonly range: DayRange;
  /** The report has read no raw views from before this day so far. */
  firstRawDay: string | undefined;
  private readonly totalsGroup: RollupGroup | undefined;
  private rangeTally: Promise<Tally | undefined> | undefined;

  constructor(
    private readonly db: Database,
    private readonly packedDays: PackedDayService,
    private readonly query: DashboardQuery,
    private readonly today: string,
    private readonly timeZone: string,
  ) {
    this.range = resolveRange(query, today);
    this.totalsGroup = findTotalsGroup(query);
  }

  async readTotals(range = this.range): Promise<Figures> {
    if (this.totalsGroup)
      return sumFigures(
        await this.queryRollups(selectRollupSeries(splitIntoPeriods(range, this.today), this.totalsGroup)),
      );
    const rows =
      (await this.tallyDays(range)) ??
      (await this.queryRawViews(range, selectRawGroups(range, this.query.filters, ['total'])));
    return sumFigures(rows);
  }

  /** Uses the grain that was asked for, unless the range is too long for it. */
  chooseGrain(): Grain {
    const requested = this.query.grain;
    const days = countDays(this.range);
    if (requested && days <= maxRangeDays[requested]) return requested;
    if (days <= 2) return 'hour';
    return days <= 92 ? 'day' : 'month';
  }

  /** Gives a point for every hour, day or month of the range, including those without views. */
  async readSeries(grain: Grain): Promise<Dashboard['series']> {
    if (grain === 'hour') return this.readHourlySeries();
    const { range } = this;
    const days = listDays(range);
    const labelLength = grain === 'day' ? 'YYYY-MM-DD'.length : 'YYYY-MM'.length;
    const toLabel = (period: string): string => period.slice(0, labelLength);

    let rows: PeriodRow[];
    if (this.totalsGroup) {
      const periods = grain === 'day' ? days : splitIntoPeriods(range, this.today);
      rows = await this.queryRollups(selectRollupSeries(periods, this.totalsGroup));
    } else {
      const periodSql = `substr(page_view.day, 1, ${labelLength})`;
      rows =
        (await this.tallyDays(range)) ??
        (await this.queryRawViews(range, selectRawSeries(range, this.query.filters, periodSql)));
    }
    return buildSeries([...new Set(days.map(toLabel))], rows, ({ period }) => toLabel(String(period)));
  }

  /** Lists the values of each wanted dimension with their figures, largest first. */
  async readBreakdowns<Name extends Dimension>(
    wanted: readonly Name[],
    limit: number,
    by: TopRows['by'] = 'visitors',
  ): Promise<Record<Name, BreakdownRow[]>> {
    const { range } = this;
    const top = { limit, by };
    const periods = splitIntoPeriods(range, this.today);
    const scope = this.findRollupScope(periods);
    if (scope === undefined) this.rangeTally = this.tally(range, wanted);
    const tally = scope === undefined ? await this.rangeTally : undefined;
    let rows: GroupRow[] = [];
    if (scope !== undefined) rows = await this.queryRollups(selectRollupGroups(scope, periods, wanted, top));
    else if (!tally)
      rows = await this.queryRawViews(range, selectRawGroups(range, this.query.filters, wanted, { top }));

    const listRows = (name: Name): BreakdownRow[] =>
      (
        tally?.list(name) ??
        rows
          .filter(({ dimension }) => dimension === name)
          .map((row) => ({ value: row.value, ...sumFigures([row]) }))
      )
        // Rows from SQL are sorted again, because the two databases order text differently.
        .sort((a, b) => b[by] - a[by] || b.views - a.views || (a.value < b.value ? -1 : 1))
        .slice(0, limit);
    return Object.fromEntries(wanted.map((name) => [name, listRows(name)])) as Record<Name, BreakdownRow[]>;
  }

  /** Gives undefined if the range holds too much to be counted in memory. */
  private async tally(range: DayRange, wanted: readonly Dimension[]): Promise<Tally | undefined> {
    if (this.query.fromRaw) return undefined;
    this.noteRawDays(range);
    const tally = new Tally(this.query.filters, wanted);
    for await (const [day, visits] of this.packedDays.read(range)) {
      if (!visits || tally.isFull) return undefined;
      tally.add(day, visits);
    }
    return tally;
  }

  /** Gives the totals of each day. The report's own range is read only once. */
  private async tallyDays({ from, to }: DayRange): Promise<PeriodRow[] | undefined> {
    const isInRange = from >= this.range.from && to <= this.range.to;
    const tally = await (isInRange
      ? (this.rangeTally ??= this.tally(this.range, []))
      : this.tally({ from, to }, []));
    return (
      tally &&
      [...tally.totalsByDay]
        .filter(([day]) => day >= from && day <= to)
        .map(([period, figures]) => ({ period, ...figures }))
    );
  }

  private noteRawDays({ from }: DayRange): void {
    if (!this.firstRawDay || from < this.firstRawDay) this.firstRawDay = from;
  }

  /** Finds the scope whose rollups hold the breakdowns. The scope of a page or a source has only whole months. */
  private findRollupScope(periods: readonly string[]): string | undefined {
    const group = this.totalsGroup;
    if (!group) return undefined;
    if (group.dimension === 'total') return wholeSiteScope;
    const filter = scopedFilters.find((name) => name === group.dimension);
    return filter && periods.every(isMonth) ? toFilterScope(filter, group.value) : undefined;
  }

  /** Hours are counted from the range's first midnight, so a day on which the clocks change has 23 or 25 of them. */
  private async readHourlySeries(): Promise<Dashboard['series']> {
    const { start, end } = toTimeRange(this.range, this.timeZone);
    const hourCount = Math.ceil((end.getTime() - start.getTime()) / hourMs);
    const toLabel = (hour: number): string => new Date(start.getTime() + hour * hourMs).toISOString();
    const labels = Array.from({ length: hourCount }, (_, hour) => toLabel(hour));

    const hourSql = `(${this.db.dialect.epochMillisecondsSql('timestamp')} - ${start.getTime()}) / ${hourMs}`;
    const query = selectRawSeries(this.range, this.query.filters, hourSql);
    const rows = await this.queryRawViews<PeriodRow>(this.range, query);
    // A view that was given its day under an earlier TIME_ZONE can lie outside the range, and goes to the nearest hour.
    const clamp = (hour: number): number => Math.min(Math.max(hour, 0), hourCount - 1);
    return buildSeries(labels, rows, ({ period }) => toLabel(clamp(Number(period))));
  }

  private queryRollups<Row = FigureRow>({ sql, values }: Query): Promise<Row[]> {
    return this.db.query<Row>(sql, values);
  }

  private queryRawViews<Row = FigureRow>(range: DayRange, { sql, values }: Query): Promise<Row[]> {
    this.noteRawDays(range);
    return this.db.query<Row>(sql, values, { isSlow: countDays(range) > 2 });
  }
}

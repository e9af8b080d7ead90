import { dimensions, type FilterName } from '@postern/contracts/dashboard';
import { listDays, endOfMonth, startOfMonth, type DayRange } from '@postern/contracts/days';
import type { Database } from '../../../db/database';
import { letOthersWrite } from '../../../db/retry';
import type { Tx } from '../../../db/tx';
import { SetupError } from '../../../platform/errors';
import { randomSecret } from '../../../platform/secrets';
import { Rollup, TrafficNote, VisitStat } from '../store/analytics.entity';
import { lockTraffic } from '../store/traffic-lock';
import { figureNames, sumFigures, type FigureRow } from './figures';
import type { PackedDayService } from './packed-day.service';
import { selectRawGroups } from './raw.queries';
import { applyRollupChanges, copyDailyStats, type RollupChange } from './rollup-changes';
import {
  createGroup,
  dailyScope,
  scopedFilters,
  toFilterScope,
  toStoredScope,
  wholeSiteScope,
  type RollupGroup,
} from './rollup-groups';

const changesPerTransaction = 1000;

/** Selects the rollup rows that are checked together. */
interface RollupSlice {
  readonly period: string;
  /** The range covers the days of the period. */
  readonly range: DayRange;
  /** With a filter, the slice has the scopes of all its values. Without one, it has the whole site's scope. */
  readonly scopedBy?: FilterName;
}

/** Holds either the figures that were counted from raw views, or the stored figures with their sign reversed. */
interface ComparedRow extends FigureRow, Pick<RollupGroup, 'scope' | 'dimension' | 'value'> {
  readonly is_stored: number;
}

export interface RebuiltMonth {
  readonly month: string;
  /** The count of corrected rows is null if the month was skipped because some of its views were pruned. */
  readonly corrected: number | null;
}

async function hasPrunedViews(tx: Tx, { from }: DayRange): Promise<boolean> {
  return (await tx.count(TrafficNote, { name: 'pruned through', value: { $gte: from } })) > 0;
}

function findScope(row: ComparedRow, scopedBy: FilterName | undefined): string {
  if (!scopedBy) return wholeSiteScope;
  // A row that was counted from raw views has only the filter's value in its `scope` column.
  return row.is_stored ? row.scope : toFilterScope(scopedBy, row.scope);
}

/**
 * Recomputes the rollups from the raw views. It reads both in one statement, and then adds the difference to the rollups.
 * That keeps its transactions short, and views that arrive meanwhile stay counted.
 */
export class RebuildService {
  constructor(
    private readonly db: Database,
    private readonly packedDays: PackedDayService,
  ) {}

  async *rebuild(stopping?: AbortSignal): AsyncGenerator<RebuiltMonth> {
    const runId = randomSecret();
    await this.db.write(async (tx) => {
      await lockTraffic(this.db, tx);
      await tx.upsert(TrafficNote, { name: 'rebuild', value: runId });
    });
    const months = await this.db.query<{ month: string }>(
      `select substr(day, 1, 7) as month from visit
        union select substr(last_day, 1, 7) from visit
        union select substr(period, 1, 7) from rollup where scope in ('${wholeSiteScope}', '${dailyScope}')
        order by month`,
      [],
      { isSlow: true },
    );
    for (const { month } of months) {
      if (stopping?.aborted) return;
      yield { month, corrected: await this.rebuildMonth(runId, month) };
    }
    await this.packedDays.repack(stopping);
  }

  private async rebuildMonth(runId: string, month: string): Promise<number | null> {
    const range = { from: startOfMonth(month), to: endOfMonth(month) };
    if (await this.db.read((em) => hasPrunedViews(em, range))) return null;
    const days = listDays(range);
    const slices: RollupSlice[] = [
      { period: month, range },
      ...scopedFilters.map((scopedBy) => ({ period: month, range, scopedBy })),
      ...days.map((day) => ({ period: day, range: { from: day, to: day } })),
    ];
    let corrected = 0;
    for (const slice of slices) {
      const corrections = await this.findCorrections(slice);
      await this.applyCorrections(runId, slice.range, corrections);
      corrected += corrections.length;
    }
    await this.writeUnlessPruned(runId, range, async (tx) => {
      await tx.nativeDelete(Rollup, { period: [month, ...days], views: 0, visits: 0 });
      await tx.nativeDelete(VisitStat, { date: days });
      await copyDailyStats(tx, days);
    });
    return corrected;
  }

  private async findCorrections({ period, range, scopedBy }: RollupSlice): Promise<RollupChange[]> {
    const counted = selectRawGroups(range, {}, scopedBy ? dimensions : [...dimensions, 'total'], {
      scopedBy,
    });
    const negatedFigures = figureNames.map((name) => `-${name}`).join(', ');
    const isInScope = scopedBy
      ? `scope like '${scopedBy} %'`
      : `scope = '${toStoredScope(wholeSiteScope, period)}'`;
    const rows = await this.db.query<ComparedRow>(
      `select 0 as is_stored, counted.* from (${counted.sql}) as counted
        union all
        select 1, scope, dimension, coalesce(label, key), ${negatedFigures} from rollup where period = ? and ${isInScope}`,
      [...counted.values, period],
      { isSlow: true },
    );

    const differences = new Map<string, RollupChange>();
    for (const row of rows) {
      const group = createGroup(findScope(row, scopedBy), row.dimension, row.value);
      const figures = sumFigures([row, differences.get(group.id)?.figures ?? {}]);
      differences.set(group.id, { period, group, figures });
    }
    return [...differences.values()].filter(({ figures }) => figureNames.some((name) => figures[name] !== 0));
  }

  private async applyCorrections(
    runId: string,
    range: DayRange,
    corrections: readonly RollupChange[],
  ): Promise<void> {
    for (let start = 0; start < corrections.length; start += changesPerTransaction) {
      const changes = corrections.slice(start, start + changesPerTransaction);
      const startedAt = performance.now();
      await this.writeUnlessPruned(runId, range, (tx) => applyRollupChanges(this.db, tx, changes));
      if (corrections.length > changesPerTransaction) await letOthersWrite(startedAt);
    }
  }

  private writeUnlessPruned(runId: string, range: DayRange, work: (tx: Tx) => Promise<void>): Promise<void> {
    return this.db.write(async (tx) => {
      await lockTraffic(this.db, tx);
      // Two rebuilds at once would each add the same difference, so only the later one continues.
      const isLatestRun = (await tx.count(TrafficNote, { name: 'rebuild', value: runId })) > 0;
      if (!isLatestRun) throw new SetupError('Another rebuild was started, and has taken over.');
      if (!(await hasPrunedViews(tx, range))) await work(tx);
    });
  }
}

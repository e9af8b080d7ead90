import { setTimeout as sleep } from 'node:timers/promises';
import { dimensions, type FilterName } from '@postern/contracts/dashboard';
import { daysOf, monthEnd, monthStart, type DayRange } from '@postern/contracts/days';
import type { Database } from '../../db/database';
import type { Tx } from '../../db/tx';
import { SetupError } from '../../platform/errors';
import { randomSecret } from '../../platform/secrets';
import { Rollup, TrafficNote, VisitStat } from './analytics.entity';
import {
  cellOf,
  dayScope,
  everything,
  figureNames,
  scopeNames,
  scopeOf,
  storedScope,
  type Cell,
} from './rollup-groups';
import { rawCells } from './raw.queries';
import { applyChanges, copyDailyStats, type Change } from './rollup-changes';
import { sumOf, type FigureRow } from './traffic-report';

const changesAtOnce = 1000;

type Row = FigureRow & Pick<Cell, 'scope' | 'dimension' | 'value'> & { readonly is_stored: number };

export interface RebuiltMonth {
  readonly month: string;
  /** Null for a month that has lost single views, whose totals are kept as they are. */
  readonly corrected: number | null;
}

/**
 * Recomputes the rollups from the single views. It reads both in one statement and then adds their difference,
 * so its transactions are short and views that come in meanwhile stay counted.
 */
export class RebuildService {
  constructor(private readonly db: Database) {}

  async *rebuild(): AsyncGenerator<RebuiltMonth> {
    const run = randomSecret();
    await this.db.write(async (tx) => {
      await this.db.lock(tx, 'traffic');
      await tx.upsert(TrafficNote, { name: 'rebuild', value: run });
    });
    const months = await this.db.query<{ month: string }>(
      `select substr(day, 1, 7) as month from visit union select substr(last_day, 1, 7) from visit
        union select substr(period, 1, 7) from rollup where scope in ('', '${dayScope}') order by month`,
    );
    for (const { month } of months) {
      const range = { from: monthStart(month), to: monthEnd(month) };
      if (await this.db.read((em) => hasLostViews(em, range))) {
        yield { month, corrected: null };
        continue;
      }
      let corrected = 0;
      for (const scope of [undefined, ...scopeNames])
        corrected += await this.correct(run, month, range, scope);
      for (const day of daysOf(range)) corrected += await this.correct(run, day, { from: day, to: day });
      await this.write(run, range, async (tx) => {
        await tx.nativeDelete(Rollup, { period: [month, ...daysOf(range)], views: 0, visits: 0 });
        await tx.nativeDelete(VisitStat, { date: daysOf(range) });
        await copyDailyStats(tx, daysOf(range));
      });
      yield { month, corrected };
    }
  }

  private async correct(run: string, period: string, range: DayRange, scope?: FilterName): Promise<number> {
    const raw = rawCells(range, {}, scope ? dimensions : [...dimensions, 'total'], undefined, scope);
    const rows = await this.db.query<Row>(
      `select 0 as is_stored, counted.* from (${raw.sql}) as counted union all
        select 1, scope, dimension, coalesce(label, key), ${figureNames.map((name) => `-${name}`).join(', ')} from rollup
        where period = ? and ${scope ? `scope like '${scope} %'` : `scope = '${storedScope(everything, period)}'`}`,
      [...raw.values, period],
    );
    const differences = new Map<string, Change>();
    for (const row of rows) {
      const cell = cellOf(
        !scope ? everything : row.is_stored ? row.scope : scopeOf(scope, row.scope),
        row.dimension,
        row.value,
      );
      differences.set(cell.name, {
        period,
        cell,
        figures: sumOf([row, differences.get(cell.name)?.figures ?? {}]),
      });
    }
    const changes = [...differences.values()].filter(({ figures }) =>
      figureNames.some((name) => figures[name] !== 0),
    );
    for (let start = 0; start < changes.length; start += changesAtOnce) {
      await this.write(run, range, (tx) => applyChanges(tx, changes.slice(start, start + changesAtOnce)));
      // A server that met the lock is about to try again.
      if (changes.length > changesAtOnce) await sleep(10);
    }
    return changes.length;
  }

  private write(run: string, range: DayRange, work: (tx: Tx) => Promise<void>): Promise<void> {
    return this.db.write(async (tx) => {
      await this.db.lock(tx, 'traffic');
      // Two at once would each add the same difference.
      if ((await tx.count(TrafficNote, { name: 'rebuild', value: run })) === 0) {
        throw new SetupError('Another rebuild was started, and has taken over.');
      }
      if (!(await hasLostViews(tx, range))) await work(tx);
    });
  }
}

async function hasLostViews(tx: Tx, { from }: DayRange): Promise<boolean> {
  return (await tx.count(TrafficNote, { name: 'pruned through', value: { $gte: from } })) > 0;
}

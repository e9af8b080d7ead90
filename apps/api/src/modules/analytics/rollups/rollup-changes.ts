import type { Figures } from '@postern/contracts/dashboard';
import { executeBound } from '../../../db/bound-sql';
import type { Database } from '../../../db/database';
import { placeholders } from '../../../db/sql';
import type { Tx } from '../../../db/tx';
import { figureNames, zeroFigures } from './figures';
import {
  dailyScope,
  toMonth,
  toRollupKey,
  toStoredScope,
  wholeSiteScope,
  type RollupGroup,
} from './rollup-groups';

/** The amounts to add to one row of `rollup`. They can be negative. */
export interface RollupChange {
  readonly period: string;
  readonly group: RollupGroup;
  readonly figures: Figures;
}

const textColumns = ['scope', 'period', 'dimension', 'key', 'label'];
const columns = [...textColumns, ...figureNames];
const itemFields = columns.map(
  (name, index) => `cast(value ->> ${index} as ${textColumns.includes(name) ? 'text' : 'bigint'})`,
);
const additions = figureNames.map((name) => `${name} = rollup.${name} + excluded.${name}`);

/** Additions give the same result in any order, so a rebuild can run while views are being recorded. */
export async function applyRollupChanges(
  db: Database,
  tx: Tx,
  changes: readonly RollupChange[],
): Promise<void> {
  const rows = changes.map(({ period, group: { scope, dimension, value }, figures }) => {
    const key = toRollupKey(value);
    const label = key === value ? null : value;
    return [
      toStoredScope(scope, period),
      period,
      dimension,
      key,
      label,
      ...figureNames.map((name) => figures[name]),
    ];
  });
  // A few views change hundreds of rows, which are faster as one JSON value than with a parameter for each field.
  // Without a `where`, SQLite would take the `on` for that of a join.
  await executeBound(
    tx,
    `insert into rollup (${columns.join(', ')}) select ${itemFields.join(', ')} from ${db.dialect.jsonItemsSql} where true
      on conflict (scope, period, dimension, key) do update set ${additions.join(', ')}`,
    [JSON.stringify(rows)],
  );
}

/** Copies the totals of these days from `rollup` to `visit_stat`. */
export async function copyDailyStats(tx: Tx, days: readonly string[]): Promise<void> {
  if (days.length === 0) return;
  // The id is the day as a number, such as 20260310. With generated ids, every upsert would use one up, and a
  // rebuild could change them.
  const id = "cast(replace(period, '-', '') as integer)";
  // The expression divides the seconds by the visits and rounds to the nearest second, using only integers.
  const averageSeconds = 'case when visits > 0 then (2 * seconds + visits) / (2 * visits) else 0 end';
  await executeBound(
    tx,
    `insert into visit_stat (id, date, unique_visitors, total_page_views, avg_time_on_site)
      select ${id}, period, visitors, views, ${averageSeconds} from rollup
      where scope = '${dailyScope}' and period in (${placeholders(days)}) and dimension = 'total' and key = ''
    on conflict (id) do update set unique_visitors = excluded.unique_visitors,
      total_page_views = excluded.total_page_views, avg_time_on_site = excluded.avg_time_on_site`,
    days,
  );
}

/** Collects what one batch of events adds to the rollups, so that each row is written once. */
export class RollupChanges {
  /** The inner maps are keyed by the id of the group. */
  private readonly changesByDay = new Map<string, Map<string, RollupChange>>();

  /** Gives the amounts collected so far for a group on a day. The caller adds to them in place. */
  getFigures(day: string, group: RollupGroup): Figures {
    let changes = this.changesByDay.get(day);
    if (!changes) {
      changes = new Map();
      this.changesByDay.set(day, changes);
    }
    let change = changes.get(group.id);
    if (!change) {
      change = { period: day, group, figures: zeroFigures() };
      changes.set(group.id, change);
    }
    return change.figures;
  }

  add(day: string, groups: readonly RollupGroup[], figure: keyof Figures, amount: number): void {
    for (const group of groups) this.getFigures(day, group)[figure] += amount;
  }

  /** Each day is saved separately, because PostgreSQL does not let one statement change a month's row twice. */
  async save(db: Database, tx: Tx): Promise<void> {
    for (const [day, changesByGroup] of this.changesByDay) {
      const changes = [...changesByGroup.values()];
      const month = toMonth(day);
      const dailyChanges = changes.filter(({ group }) => group.scope === wholeSiteScope);
      const monthlyChanges = changes.map(({ group, figures }) => ({ period: month, group, figures }));
      await applyRollupChanges(db, tx, [...dailyChanges, ...monthlyChanges]);
    }
    await copyDailyStats(tx, [...this.changesByDay.keys()]);
  }
}

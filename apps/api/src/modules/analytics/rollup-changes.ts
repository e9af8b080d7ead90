import type { Figures } from '@postern/contracts/dashboard';
import { placeholders } from '../../db/sql';
import { insertRows } from '../../db/insert-rows';
import type { Tx } from '../../db/tx';
import { dayScope, everything, figureNames, keyOf, noFigures, storedScope, type Cell } from './rollup-groups';

export interface Change {
  readonly period: string;
  readonly cell: Cell;
  readonly figures: Figures;
}

const addUp = `on conflict (scope, period, dimension, key) do update set ${figureNames.map((name) => `${name} = rollup.${name} + excluded.${name}`).join(', ')}`;

/** Adds to the rollups. Additions can come in any order, so a rebuild can run beside the intake. */
export async function applyChanges(tx: Tx, changes: readonly Change[]): Promise<void> {
  const rows = changes.map(({ period, cell: { scope, dimension, value }, figures }) => {
    const key = keyOf(value);
    const label = key === value ? null : value;
    return { scope: storedScope(scope, period), period, dimension, key, label, ...figures };
  });
  await insertRows(tx, 'rollup', rows, addUp);
}

/** Brings the daily stats of these days in line with their rollups. */
export async function copyDailyStats(tx: Tx, days: readonly string[]): Promise<void> {
  if (days.length === 0) return;
  // The id is the day's number, so that an update uses up none and a rebuild changes none.
  await tx.execute(
    `insert into visit_stat (id, date, unique_visitors, total_page_views, avg_time_on_site)
      select cast(replace(period, '-', '') as integer), period, visitors, views, case when visits > 0 then (2 * seconds + visits) / (2 * visits) else 0 end
      from rollup where scope = '${dayScope}' and period in (${placeholders(days)}) and dimension = 'total' and key = ''
    on conflict (id) do update set unique_visitors = excluded.unique_visitors, total_page_views = excluded.total_page_views, avg_time_on_site = excluded.avg_time_on_site`,
    [...days],
    'run',
  );
}

/** What one batch adds to the rollups. */
export class Tally {
  private readonly days = new Map<string, Map<string, Change>>();

  on(day: string, cell: Cell): Figures {
    let cells = this.days.get(day);
    if (!cells) this.days.set(day, (cells = new Map<string, Change>()));
    const known = cells.get(cell.name);
    if (known) return known.figures;
    const figures = noFigures();
    cells.set(cell.name, { period: day, cell, figures });
    return figures;
  }

  add(day: string, cells: readonly Cell[], figure: keyof Figures, amount: number): void {
    for (const cell of cells) this.on(day, cell)[figure] += amount;
  }

  /** A day at a time: one statement may not touch a month's row twice. */
  async save(tx: Tx): Promise<void> {
    for (const [day, cells] of this.days) {
      const month = day.slice(0, 7);
      const daily = [...cells.values()];
      await applyChanges(tx, [
        ...daily.filter(({ cell }) => cell.scope === everything),
        ...daily.map((change) => ({ ...change, period: month })),
      ]);
    }
    await copyDailyStats(tx, [...this.days.keys()]);
  }
}

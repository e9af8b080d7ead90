import type { Dimension } from '@postern/contracts/dashboard';
import { addDays, daysOf, monthEnd, monthStart, type DayRange } from '@postern/contracts/days';
import { marks } from '../../db/bulk';
import type { Query } from '../../db/dialect';
import { figureNames, keyOf, type Cell, type Top } from './cells';

const sums = figureNames.map((name) => `sum(${name}) as ${name}`).join(', ');

/** The fewest months and days that make up a range. Nothing lies after today, so a month so far counts as whole. */
export function periodsOf({ from, to }: DayRange, today: string): string[] {
  const periods: string[] = [];
  for (let day = from; day <= to; day = addDays(monthEnd(day), 1)) {
    const isWhole = day === monthStart(day) && (monthEnd(day) <= to || today <= to);
    periods.push(
      ...(isWhole ? [day.slice(0, 7)] : daysOf({ from: day, to: monthEnd(day) < to ? monthEnd(day) : to })),
    );
  }
  return periods;
}

/** One cell of the whole site, in each of these periods. */
export function rolledSeries(periods: readonly string[], { dimension, value }: Cell): Query {
  return {
    sql: `select period, ${figureNames.join(', ')} from rollup where scope = '' and period in (${marks(periods)}) and dimension = ? and key = ?`,
    values: [...periods, dimension, keyOf(value)],
  };
}

/** The largest rows of each dimension. */
export function rolledCells(
  scope: string,
  periods: readonly string[],
  wanted: readonly Dimension[],
  { limit, by }: Top,
): Query {
  const selects = wanted.map(
    (
      dimension,
    ) => `select * from (select '${dimension}' as dimension, coalesce(min(label), key) as value, ${sums}
      from rollup where scope = ? and period in (${marks(periods)}) and dimension = '${dimension}'
      group by key order by ${by} desc, views desc, value limit ${limit}) as counted`,
  );
  return { sql: selects.join(' union all '), values: wanted.flatMap(() => [scope, ...periods]) };
}

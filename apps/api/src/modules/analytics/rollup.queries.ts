import type { Dimension } from '@postern/contracts/dashboard';
import { addDays, daysOf, monthEnd, monthStart, type DayRange } from '@postern/contracts/days';
import { placeholders } from '../../db/sql';
import type { Query } from '../../db/sql';
import { everything, figureNames, keyOf, storedScope, type Cell, type Top } from './rollup-groups';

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

function within(scope: string, periods: readonly string[]): Query {
  const scopes = [...new Set(periods.map((period) => storedScope(scope, period)))];
  return {
    sql: `scope in (${placeholders(scopes)}) and period in (${placeholders(periods)})`,
    values: [...scopes, ...periods],
  };
}

/** One cell of the whole site, in each of these periods. */
export function rolledSeries(periods: readonly string[], { dimension, value }: Cell): Query {
  const { sql, values } = within(everything, periods);
  return {
    sql: `select period, ${figureNames.join(', ')} from rollup where ${sql} and dimension = ? and key = ?`,
    values: [...values, dimension, keyOf(value)],
  };
}

/** The largest rows of each dimension. */
export function rolledCells(
  scope: string,
  periods: readonly string[],
  wanted: readonly Dimension[],
  { limit, by }: Top,
): Query {
  const { sql, values } = within(scope, periods);
  const selects = wanted.map(
    (
      dimension,
    ) => `select * from (select '${dimension}' as dimension, coalesce(min(label), key) as value, ${sums}
      from rollup where ${sql} and dimension = '${dimension}'
      group by key order by ${by} desc, views desc, value limit ${limit}) as counted`,
  );
  return { sql: selects.join(' union all '), values: wanted.flatMap(() => values) };
}

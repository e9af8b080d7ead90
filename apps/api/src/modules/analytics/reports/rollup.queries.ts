import type { Dimension } from '@postern/contracts/dashboard';
import { addDays, listDays, endOfMonth, startOfMonth, type DayRange } from '@postern/contracts/days';
import { placeholders, type Query } from '../../../db/sql';
import { figureNames, type TopRows } from '../rollups/figures';
import {
  toMonth,
  toRollupKey,
  toStoredScope,
  wholeSiteScope,
  type RollupGroup,
} from '../rollups/rollup-groups';

const figureSums = figureNames.map((name) => `sum(${name}) as ${name}`).join(', ');

/** Covers a range with whole months where it can, and with single days elsewhere. */
export function splitIntoPeriods({ from, to }: DayRange, today: string): string[] {
  const periods: string[] = [];
  for (let firstDay = from; firstDay <= to; firstDay = addDays(endOfMonth(firstDay), 1)) {
    const reachesMonthEnd = endOfMonth(firstDay) <= to;
    // There are no views after today, so a range that reaches today also covers the rest of the month.
    const coversMonth = firstDay === startOfMonth(firstDay) && (reachesMonthEnd || today <= to);
    if (coversMonth) periods.push(toMonth(firstDay));
    else periods.push(...listDays({ from: firstDay, to: reachesMonthEnd ? endOfMonth(firstDay) : to }));
  }
  return periods;
}

function matchScopeAndPeriods(scope: string, periods: readonly string[]): Query {
  const storedScopes = [...new Set(periods.map((period) => toStoredScope(scope, period)))];
  return {
    sql: `scope in (${placeholders(storedScopes)}) and period in (${placeholders(periods)})`,
    values: [...storedScopes, ...periods],
  };
}

/** Selects the figures of one group in the whole site's scope, with a row for each period. */
export function selectRollupSeries(periods: readonly string[], { dimension, value }: RollupGroup): Query {
  const condition = matchScopeAndPeriods(wholeSiteScope, periods);
  return {
    sql: `select period, ${figureNames.join(', ')} from rollup where ${condition.sql} and dimension = ? and key = ?`,
    values: [...condition.values, dimension, toRollupKey(value)],
  };
}

/** Selects the largest groups of each dimension, summed over the periods. */
export function selectRollupGroups(
  scope: string,
  periods: readonly string[],
  wanted: readonly Dimension[],
  top: TopRows,
): Query {
  const condition = matchScopeAndPeriods(scope, periods);
  // The outer select lets each part of the union have an order and a limit of its own.
  const selectDimension = (dimension: Dimension): string => `select * from (
    select '${dimension}' as dimension, coalesce(min(label), key) as value, ${figureSums}
    from rollup where ${condition.sql} and dimension = '${dimension}'
    group by key order by ${top.by} desc, views desc, value limit ${top.limit}
  ) as counted`;
  return {
    sql: wanted.map(selectDimension).join(' union all '),
    values: wanted.flatMap(() => condition.values),
  };
}

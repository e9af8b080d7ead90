// The `rollup` table holds running totals, so that the dashboard reads a number of rows that does not grow with traffic.
//
// Each row has the figures of one group of views in one period, which is a day or a month. A group is the views that
// share a value of one dimension, such as the country DE, within a scope. The scope is the whole site, one page or one
// source, and lets the dashboard be filtered by a page or a source. Only the whole site has rows for days.
import { filterNames, type Dimension, type FilterName } from '@postern/contracts/dashboard';
import { sha256 } from '../../../platform/secrets';
import type { Page, VisitAttributes } from '../store/traffic-event';

/** Each value of these filters has a scope of its own. */
export const scopedFilters = ['page', 'source'] as const satisfies FilterName[];

export const wholeSiteScope = '';

/**
 * The whole site's rows for days are stored under this scope. If they shared a scope with its rows for months,
 * PostgreSQL's planner would expect as many rows for months as there are for days.
 */
export const dailyScope = 'days';

export interface RollupGroup {
  readonly scope: string;
  readonly dimension: Dimension | 'total';
  readonly value: string;
  /** The id joins the other three fields, for use as the key of a map or a set. */
  readonly id: string;
}

/** A period is a month, written YYYY-MM, or a day, written YYYY-MM-DD. */
export function isMonth(period: string): boolean {
  return period.length === 'YYYY-MM'.length;
}

export function toMonth(day: string): string {
  return day.slice(0, 'YYYY-MM'.length);
}

/**
 * A value can be too long for a PostgreSQL index, so a long one is replaced by its hash.
 * The hash has 64 characters, so it cannot equal a value that was kept as it is.
 */
export function toRollupKey(value: string): string {
  return value.length < 64 ? value : sha256(value);
}

export function toFilterScope(filter: FilterName, value: string): string {
  return `${filter} ${toRollupKey(value)}`;
}

/** Gives the value of the `scope` column for a scope's rows in this period. */
export function toStoredScope(scope: string, period: string): string {
  return isMonth(period) ? scope : dailyScope;
}

export function createGroup(scope: string, dimension: RollupGroup['dimension'], value: string): RollupGroup {
  // NUL is a safe separator, because no stored text contains it.
  return { scope, dimension, value, id: `${scope}\0${dimension}\0${value}` };
}

export const siteTotalGroup = createGroup(wholeSiteScope, 'total', '');

/** Lists the groups that a view of the page counts in. Without a page, it lists those that all of the visit's views share. */
export function listGroups(attributes: VisitAttributes, page?: Page): RollupGroup[] {
  const scopes = [wholeSiteScope, toFilterScope('source', attributes.source)];
  if (page) scopes.push(toFilterScope('page', page.path));

  const groups = [siteTotalGroup];
  for (const scope of scopes) {
    for (const dimension of filterNames) {
      const value = dimension === 'page' ? page?.path : attributes[dimension];
      if (value !== undefined) groups.push(createGroup(scope, dimension, value));
    }
    if (page?.isMissing) groups.push(createGroup(scope, 'missing', page.path));
  }
  return groups;
}

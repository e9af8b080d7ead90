import { funnelDimensions, type FunnelDimension } from '@postern/contracts/dashboard';
import type { Cohort } from '@postern/contracts/inbox';
import type { Query, SqlValue } from '../../../db/sql';
import { condition, joinWithAnd } from './sql-conditions';

/** The expression is '' if a visit had no such value. With no visit, it is the channel, or null if that is unknown. */
function selectOriginColumn(column: string): string {
  return `case when landing_page is not null then coalesce(${column}, '') else source end`;
}

/** Each half can use an index, which `coalesce` could not. */
const arrivedBetweenSql =
  '((arrived_at is null and date >= ? and date < ?) or (arrived_at >= ? and arrived_at < ?))';

const dimensionSql: Record<FunnelDimension, string> = {
  entry: selectOriginColumn('landing_page'),
  source: selectOriginColumn('source'),
  campaign: selectOriginColumn('campaign'),
  service: "coalesce(service, '')",
};

/**
 * A cohort is the set of enquiries behind one figure in the pipeline report. The figure and the inbox list that it
 * links to both use these conditions, so the two always agree.
 */
export function buildCohortConditions(cohort: Cohort, start: SqlValue, end: SqlValue): Query[] {
  const conditions = [condition("kind = 'enquiry' and folder <> 'spam'")];
  // An open proposal is open whenever it arrived.
  if (cohort.reached === 'proposal') conditions.push(condition("status = 'proposal'"));
  else if (cohort.reached === 'closed') conditions.push(condition('won_at >= ? and won_at < ?', start, end));
  else conditions.push(condition(arrivedBetweenSql, start, end, start, end));
  for (const dimension of funnelDimensions) {
    const value = cohort[dimension];
    if (value !== undefined) conditions.push(condition(`${dimensionSql[dimension]} = ?`, value));
  }
  if (cohort.hasUnknownOrigin) conditions.push(condition('landing_page is null and source is null'));
  if (cohort.channel) conditions.push(condition('landing_page is null and source = ?', cohort.channel));
  if (cohort.reached === 'qualified') conditions.push(condition('was_qualified'));
  if (cohort.reached === 'won') conditions.push(condition("status = 'won'"));
  return conditions;
}

/** PostgreSQL returns counts and sums as strings, and SQLite returns them as numbers. */
export interface OutcomeRow {
  readonly value: string | null;
  readonly visited: string | number;
  readonly enquiries: string | number;
  readonly qualified: string | number;
  readonly won: string | number;
  readonly cents: string | number;
}

export function buildOutcomesQuery(cohortConditions: readonly Query[], groupBy: FunnelDimension): Query {
  const where = joinWithAnd(cohortConditions);
  return {
    sql: `select ${dimensionSql[groupBy]} as value,
            count(*) as enquiries,
            count(landing_page) as visited,
            count(case when was_qualified then 1 end) as qualified,
            count(case when status = 'won' then 1 end) as won,
            coalesce(sum(case when status = 'won' then value_cents end), 0) as cents
          from message where ${where.sql} group by 1`,
    values: where.values,
  };
}

export function buildDealsQuery(cohortConditions: readonly Query[]): Query {
  const { sql, values } = joinWithAnd(cohortConditions);
  return {
    sql: `select count(*) as count, coalesce(sum(value_cents), 0) as cents from message where ${sql}`,
    values,
  };
}

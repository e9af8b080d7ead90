import { funnelDimensions, type FunnelDimension } from '@postern/contracts/dashboard';
import type { Cohort } from '@postern/contracts/inbox';
import type { Query, SqlValue } from '../../db/sql';
import { condition, joinWithAnd } from './sql-conditions';

/** The expression is null if the enquiry's origin is unknown, and '' if it is known but this column is empty. */
function selectOriginColumn(column: string): string {
  return `case when landing_page is not null then coalesce(${column}, '') end`;
}

const dimensionSql: Record<FunnelDimension, string> = {
  entry: 'landing_page',
  source: selectOriginColumn('source'),
  campaign: selectOriginColumn('campaign'),
  service: "coalesce(service, '')",
};

/**
 * A cohort is the set of enquiries behind one figure in the pipeline report. The figure and the inbox list that it
 * links to both use these conditions, so the two always agree.
 */
export function buildCohortConditions(cohort: Cohort, start: SqlValue, end: SqlValue): Query[] {
  const conditions = [
    condition("kind = 'enquiry' and folder <> 'spam' and date >= ? and date < ?", start, end),
  ];
  for (const dimension of funnelDimensions) {
    const value = cohort[dimension];
    if (value !== undefined) conditions.push(condition(`${dimensionSql[dimension]} = ?`, value));
  }
  if (cohort.hasUnknownOrigin) conditions.push(condition('landing_page is null'));
  if (cohort.reached === 'qualified') conditions.push(condition('was_qualified'));
  if (cohort.reached === 'won') conditions.push(condition("status = 'won'"));
  return conditions;
}

/** PostgreSQL returns counts and sums as strings, and SQLite returns them as numbers. */
export interface OutcomeRow {
  readonly value: string | null;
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
            count(case when was_qualified then 1 end) as qualified,
            count(case when status = 'won' then 1 end) as won,
            coalesce(sum(case when status = 'won' then value_cents end), 0) as cents
          from message where ${where.sql} group by 1`,
    values: where.values,
  };
}

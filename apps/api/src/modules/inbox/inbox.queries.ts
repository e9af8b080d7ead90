import { funnelDimensions, type FunnelDimension } from '@postern/contracts/dashboard';
import type { Cohort, InboxQuery } from '@postern/contracts/inbox';
import { folders, maxCount } from '@postern/contracts/workflow';
import type { Query, SqlValue } from '../../db/sql';
import type { Match } from '../../db/search-index';

export type Condition = readonly [sql: string, ...values: SqlValue[]];

/** Null for an unknown origin, and empty for none. */
const originOf = (column: string): string =>
  `case when landing_page is not null then coalesce(${column}, '') end`;
const cohortColumns: Record<FunnelDimension, string> = {
  entry: 'landing_page',
  source: originOf('source'),
  campaign: originOf('campaign'),
  service: "coalesce(service, '')",
};

/** The one meaning of a cohort, for the pipeline's figures and for the list that each of them opens. */
export function buildCohortConditions(cohort: Cohort, start: SqlValue, end: SqlValue): Condition[] {
  const conditions: Condition[] = [
    ["kind = 'enquiry' and folder <> 'spam' and date >= ? and date < ?", start, end],
  ];
  for (const name of funnelDimensions)
    if (cohort[name] !== undefined) conditions.push([`${cohortColumns[name]} = ?`, cohort[name]]);
  if (cohort.hasUnknownOrigin) conditions.push(['landing_page is null']);
  if (cohort.reached) conditions.push([cohort.reached === 'won' ? "status = 'won'" : 'was_qualified']);
  return conditions;
}

function allOf(conditions: readonly Condition[]): Query {
  return {
    sql: conditions.map(([sql]) => sql).join(' and '),
    values: conditions.flatMap(([, ...values]) => values),
  };
}

export function buildOutcomesQuery(cohort: readonly Condition[], by: FunnelDimension): Query {
  const { sql, values } = allOf(cohort);
  return {
    sql: `select ${cohortColumns[by]} as value, count(*) as enquiries, count(case when was_qualified then 1 end) as qualified,
      count(case when status = 'won' then 1 end) as won, coalesce(sum(case when status = 'won' then value_cents end), 0) as cents from message where ${sql} group by 1`,
    values,
  };
}

export type OutcomeRow = { readonly value: string | null } & Readonly<
  Record<'enquiries' | 'qualified' | 'won' | 'cents', string | number>
>;

/** A follow-up on a closed message counts too: a lost lead may be worth a call next year. */
const isDue = "folder in ('open', 'closed') and follow_up_on <= ?";

/**
 * The ids of one page. Each form walks an index in order and stops at the limit, so its cost does not grow
 * with the inbox. A folder has its urgent reports first, and anything else is newest first.
 */
export function buildPageQuery(
  query: InboxQuery,
  match: Match | undefined,
  narrowing: readonly Condition[],
  today: string,
  limit: number,
): Query {
  const { folder, kind, status, only, cursor } = query;
  const isRanked = folder !== undefined && !match;
  const id = match?.id ?? 'message.id';
  const conditions: Condition[] = [['true'], ...narrowing];
  if (match) conditions.push([match.condition, match.value]);
  if (folder) conditions.push(['folder = ?', folder]);
  if (kind) conditions.push(['kind = ?', kind]);
  if (status) conditions.push(['status = ?', status]);
  if (only === 'unread') conditions.push(['is_read = false']);
  if (only === 'due') conditions.push([isDue, today]);
  if (cursor)
    conditions.push(
      isRanked ? ['(message.rank, message.id) < (?, ?)', cursor.rank, cursor.id] : [`${id} < ?`, cursor.id],
    );
  const { sql, values } = allOf(conditions);
  return {
    sql: `select message.id from ${match ? `${match.table} cross join message` : 'message'}
          where ${match ? `message.id = ${id} and` : ''} ${sql}
          order by ${isRanked ? 'message.rank desc,' : ''} ${id} desc limit ${limit}`,
    values,
  };
}

function cappedCount(name: string, condition: string): string {
  return `(select count(*) from (select 1 from message where ${condition} limit ${maxCount}) as found) as ${name}`;
}

/** Takes the site's day. */
export const countsSql = `select
  ${folders.map((folder) => cappedCount(folder, `folder = '${folder}' and is_read = false`)).join(', ')},
  ${cappedCount('due', isDue)}`;

export type CountsRow = Readonly<Record<(typeof folders)[number] | 'due', string | number>>;

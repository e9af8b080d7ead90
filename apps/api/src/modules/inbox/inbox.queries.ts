import type { InboxQuery } from '@postern/contracts/inbox';
import { folders, maxCount } from '@postern/contracts/workflow';
import type { SqlValue } from '../../db/dialect';
import type { Match } from '../../db/search-index';

interface Query {
  readonly sql: string;
  readonly values: SqlValue[];
}

/**
 * The ids of one page. Each form walks an index in order and stops at the limit, so its cost does not grow
 * with the inbox. A folder has its urgent reports first, and anything else is newest first.
 */
export function pageQuery(query: InboxQuery, match: Match | undefined, today: string, limit: number): Query {
  const { folder, kind, status, only, cursor } = query;
  const isRanked = folder !== undefined && !match;
  const id = match?.id ?? 'message.id';
  const conditions: [sql: string, ...values: SqlValue[]][] = [['true']];
  if (match) conditions.push([match.condition, match.value]);
  if (folder) conditions.push(['folder = ?', folder]);
  if (kind) conditions.push(['kind = ?', kind]);
  if (status) conditions.push(['status = ?', status]);
  if (only === 'unread') conditions.push(['is_read = false']);
  if (only === 'due') conditions.push(['follow_up_on <= ?', today]);
  if (cursor)
    conditions.push(
      isRanked ? ['(message.rank, message.id) < (?, ?)', cursor.rank, cursor.id] : [`${id} < ?`, cursor.id],
    );
  return {
    sql: `select message.id from ${match ? `${match.table} cross join message` : 'message'}
          where ${match ? `message.id = ${id} and` : ''} ${conditions.map(([sql]) => sql).join(' and ')}
          order by ${isRanked ? 'message.rank desc,' : ''} ${id} desc limit ${limit}`,
    values: conditions.flatMap(([, ...values]) => values),
  };
}

function cappedCount(name: string, condition: string): string {
  return `(select count(*) from (select 1 from message where ${condition} limit ${maxCount}) as found) as ${name}`;
}

/** Takes the site's day. A follow-up on a closed message counts too: a lost lead may be worth a call next year. */
export const countsSql = `select
  ${folders.map((folder) => cappedCount(folder, `folder = '${folder}' and is_read = false`)).join(', ')},
  ${cappedCount('due', `folder in ('open', 'closed') and follow_up_on <= ?`)}`;

export type CountsRow = Readonly<Record<(typeof folders)[number] | 'due', string | number>>;

import type { InboxQuery } from '@postern/contracts/inbox';
import { folders, maxCount, type Folder } from '@postern/contracts/workflow';
import { placeholders, type Query } from '../../../db/sql';
import type { Actor } from '../../../platform/actor';
import { visibleSql } from '../store/visibility';
import { condition, joinWithAnd } from './sql-conditions';

/** A follow-up on a closed message counts too, because a lost lead may be worth a call next year. */
const isFollowUpDue = "folder in ('open', 'closed') and follow_up_on <= ?";

function markedIdsSql({ id }: Actor): string {
  return `select message_id from unread_mark where person_id = ${id ?? 0}`;
}

/** With a cursor that is only an id, the list is in the order of the ids. */
export type PageQuery = Omit<InboxQuery, 'cursor'> & {
  readonly cursor?: InboxQuery['cursor'] | { readonly id: number };
};

const sortColumns = { rank: 'message.rank', activeAt: 'message.active_at', id: 'message.id' };
const byId = ['id'] as const;
const byActivity = ['activeAt', ...byId] as const;
const byRank = ['rank', ...byActivity] as const;

interface PageOptions {
  readonly actor: Actor;
  /** In a search, only these messages are considered. The list must not be empty. */
  readonly foundIds: readonly number[] | undefined;
  readonly extraConditions: readonly Query[];
  /** Today in the site's time zone, as YYYY-MM-DD. */
  readonly today: string;
  readonly limit: number;
}

/**
 * Selects the ids on one page of the inbox. A list is in the order of the latest activity, with a folder's urgent reports
 * first. A search is in the order of the ids, as its index is. Either way the database reads an index in order and stops at
 * the limit, so the cost does not grow with the inbox.
 */
export function buildPageQuery(
  query: PageQuery,
  { actor, foundIds, extraConditions, today, limit }: PageOptions,
): Query {
  const { folder, kind, status, only, assigneeId, cursor } = query;
  const isById = foundIds !== undefined || (!!cursor && !('rank' in cursor));
  const sortKeys = isById ? byId : folder ? byRank : byActivity;
  const columns = sortKeys.map((key) => sortColumns[key]);
  const conditions = [condition(visibleSql(actor)), ...extraConditions];
  if (foundIds) conditions.push(condition('message.id = found.column1'));
  if (folder) conditions.push(condition('folder = ?', folder));
  // A search finds mail in Other too, but no plain list mixes it in.
  else if (!foundIds) conditions.push(condition("folder <> 'other'"));
  if (kind) conditions.push(condition('kind = ?', kind));
  if (status) conditions.push(condition('status = ?', status));
  if (only === 'unread')
    conditions.push(condition(`(is_read = false or message.id in (${markedIdsSql(actor)}))`));
  if (only === 'mine') conditions.push(condition('assignee_id = ?', actor.id ?? 0));
  if (assigneeId !== undefined) conditions.push(condition('assignee_id = ?', assigneeId));
  if (only === 'unassigned') conditions.push(condition('assignee_id is null'));
  if (only === 'due') conditions.push(condition(isFollowUpDue, today));
  if (cursor) {
    const values = sortKeys.map((key) => ({ rank: 0, activeAt: 0, ...cursor })[key]);
    conditions.push(condition(`(${columns.join(', ')}) < (${placeholders(values)})`, ...values));
  }
  // SQLite never reorders a cross join, so it looks up each id instead of reading a whole folder.
  const tables = foundIds ? `(values (${foundIds.join('), (')})) as found cross join message` : 'message';
  const where = joinWithAnd(conditions);
  const order = columns.map((column) => `${column} desc`).join(', ');
  return {
    sql: `select message.id from ${tables} where ${where.sql} order by ${order} limit ${limit}`,
    values: where.values,
  };
}

export const boundsSql = `select (select coalesce(max(id), 0) + 1 from message) as "belowId",
  (select coalesce(max(id), 0) + 1 from thread_entry) as "belowEntryId"`;

/** Counts each folder's unread messages and the due follow-ups. Its one parameter is today, as YYYY-MM-DD. */
export function buildCountsSql(actor: Actor): string {
  const count = (tables: string, where: string): string =>
    `(select count(*) from (select 1 from ${tables} where ${where} and ${visibleSql(actor)} limit ${maxCount}) as found)`;
  const marked = `(${markedIdsSql(actor)}) as mark cross join message`;
  const unread = folders.map(
    (folder) =>
      `${count('message', `folder = '${folder}' and is_read = false`)} + ${count(marked, `message.id = mark.message_id and folder = '${folder}'`)} as ${folder}`,
  );
  return `select ${unread.join(', ')}, ${count('message', isFollowUpDue)} as due`;
}

export function buildUnreadOtherSql(actor: Actor): string {
  return `select id from message where folder = 'other' and is_read = false and ${visibleSql(actor)}
    union all select message.id from (${markedIdsSql(actor)}) as mark cross join message
      where message.id = mark.message_id and folder = 'other' and ${visibleSql(actor)}
    order by 1 desc limit ${maxCount}`;
}

export function buildUnreadableSql(actor: Actor): string {
  return `select id from message where folder = 'other' and reason = 'unreadable' and ${visibleSql(actor)} limit ${maxCount}`;
}

export type CountsRow = Readonly<Record<Folder | 'due', string | number>>;

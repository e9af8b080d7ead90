import type { Query, SqlValue } from '../../../db/sql';

/** Builds the `from` and `where` clauses that select the public posts with a given tag and search match. */
export function publishedSource(
  now: SqlValue,
  tag?: string,
  match?: Query,
): { sql: string; values: SqlValue[] } {
  return {
    sql: `from post where is_published = true and published_at <= ?
      ${tag ? 'and id in (select post_id from post_tag where key = ?)' : ''}
      ${match ? `and id in (${match.sql})` : ''}`,
    values: [now, ...(tag ? [tag.toLowerCase()] : []), ...(match?.values ?? [])],
  };
}

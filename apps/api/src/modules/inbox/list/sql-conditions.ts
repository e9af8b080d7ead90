import type { Query, SqlValue } from '../../../db/sql';

/** Makes one condition of a WHERE clause, with a value for each `?` in it. */
export function condition(sql: string, ...values: SqlValue[]): Query {
  return { sql, values };
}

export function joinWithAnd(conditions: readonly Query[]): Query {
  return {
    sql: conditions.map(({ sql }) => sql).join(' and '),
    values: conditions.flatMap(({ values }) => values),
  };
}

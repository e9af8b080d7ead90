import type { IdCounters } from '../id-counters';

const listSql = `select left(sequencename, -length('_id_seq')) as name, last_value::float8 as id from pg_sequences
  where schemaname = current_schema() and sequencename like '%_id_seq' and last_value is not null`;

export const postgresIdCounters: IdCounters = {
  listSql,
  async raise(tx, table, id) {
    // For a table that has given out no id the value is null, and `setval` does nothing.
    await tx.execute(
      `select setval(pg_get_serial_sequence(?, 'id'), nullif(greatest(
        ?, (select max(id) from "${table}"), (select id::bigint from (${listSql}) as counter where name = ?)), 0))`,
      [table, id, table],
    );
  },
  async take(tx, table, count) {
    const rows = await tx.execute<{ id: number }[]>(
      "select nextval(pg_get_serial_sequence(?, 'id'))::integer as id from generate_series(1, ?) order by id",
      [table, count],
    );
    return rows.map(({ id }) => id);
  },
};

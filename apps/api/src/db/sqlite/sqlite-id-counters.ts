import type { IdCounters } from '../id-counters';
import type { Tx } from '../tx';

/** Moves a counter to at least `id`, and then on by `count`. It gives the counter's new value. */
async function advance(tx: Tx, table: string, id: number, count: number): Promise<number> {
  await tx.execute(
    'insert into sqlite_sequence (name, seq) select ?, 0 where not exists (select 1 from sqlite_sequence where name = ?)',
    [table, table],
  );
  const [row] = await tx.execute<{ seq: number }[]>(
    `update sqlite_sequence set seq = max(seq, ?, (select coalesce(max(id), 0) from "${table}")) + ? where name = ? returning seq`,
    [id, count, table],
    'all',
  );
  return row?.seq ?? 0;
}

/** SQLite consults a counter by itself only for a table with `autoincrement`. Visits and page views depend on `take`. */
export const sqliteIdCounters: IdCounters = {
  listSql: 'select name, seq as id from sqlite_sequence',
  async raise(tx, table, id) {
    await advance(tx, table, id, 0);
  },
  async take(tx, table, count) {
    const first = (await advance(tx, table, 0, count)) - count + 1;
    return Array.from({ length: count }, (_, index) => first + index);
  },
};

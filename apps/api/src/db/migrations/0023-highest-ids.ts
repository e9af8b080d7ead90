import type { Knex } from '@mikro-orm/postgresql';
import { SchemaMigration } from './schema-migration';

/** For each table, these queries find ids that were given out, although their rows may be gone. */
const usedIds = {
  message: [
    "select cast(substr(key, 2) as integer) from thread_key where key like '#%'",
    "select cast(substr(detail, 10) as integer) from activity where (action = 'Deleted a message' or action like 'Erased one %') and detail like 'Message #%'",
  ],
  thread_entry: ['select reply_id from notification'],
  visit: [],
  page_view: [],
};

/** Earlier releases forgot the highest ids in a restore. This finds again those that have left a trace. */
export class HighestIds extends SchemaMigration {
  protected change(schema: Knex.SchemaBuilder): void {
    // A message that got the id of a merged lead would go on opening as that lead.
    schema.raw("delete from thread_key where key like '#%' and key in (select '#' || id from message)");
    for (const [table, traces] of Object.entries(usedIds)) {
      const counter = this.isPostgres()
        ? `select last_value from ${table}_id_seq where is_called`
        : `select seq from sqlite_sequence where name = '${table}'`;
      const ids = [`select max(id) as id from ${table}`, counter, ...traces].join(' union all ');
      const from = `from (${ids}) as used having max(id) is not null`;
      if (this.isPostgres()) {
        schema.raw(`select setval('${table}_id_seq', max(id)) ${from}`);
      } else {
        schema.raw(`insert into sqlite_sequence (name, seq) select '${table}', max(id) ${from}`);
        schema.raw(
          `delete from sqlite_sequence where name = '${table}' and rowid < (select max(rowid) from sqlite_sequence where name = '${table}')`,
        );
      }
    }
  }
}

import type { Knex } from '@mikro-orm/postgresql';
import { SchemaMigration } from './schema-migration';

/** Lists the mails whose files wait in the mailbox until the disk has room. */
export class WaitingMail extends SchemaMigration {
  protected change(schema: Knex.SchemaBuilder): void {
    schema.createTable('waiting_mail', (table) => {
      table.text('fingerprint').notNullable().primary();
      table.bigint('uid').notNullable();
      for (const column of ['size', 'message_id']) table.integer(column).notNullable();
      table.integer('entry_id');
    });
  }
}

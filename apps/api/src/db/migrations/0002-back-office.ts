import type { Knex } from '@mikro-orm/postgresql';
import { SchemaMigration } from './schema-migration';

export class BackOffice extends SchemaMigration {
  protected change(schema: Knex.SchemaBuilder): void {
    schema.createTable('message_entry', (table) => {
      table.increments('id');
      table.integer('message_id').notNullable().index();
      table.foreign('message_id').references('id').inTable('message').onUpdate('cascade').onDelete('cascade');
      table.boolean('is_note').notNullable();
      table.datetime('date').notNullable();
      table.text('text').notNullable();
    });
    this.createSearchTable(schema, 'message_search');

    schema.createTable('notification', (table) => {
      table.increments('id');
      for (const column of ['uid', 'channel', 'label', 'payload', 'state']) table.text(column).notNullable();
      table.integer('message_id').index();
      table.text('once').unique();
      table.integer('attempts').notNullable();
      table.text('last_error');
      for (const column of ['created_at', 'next_attempt_at', 'give_up_at', 'leased_until']) {
        table.datetime(column).notNullable();
      }
      table.datetime('delivered_at');
      table.index(['state', 'channel', 'next_attempt_at']);
    });

    schema.createTable('activity', (table) => {
      table.increments('id');
      table.datetime('date').notNullable();
      for (const column of ['action', 'detail']) table.text(column).notNullable();
    });
  }
}

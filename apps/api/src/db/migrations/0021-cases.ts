import type { Knex } from '@mikro-orm/postgresql';
import { SchemaMigration } from './schema-migration';

/** Gives a report private links and a seal. */
export class Cases extends SchemaMigration {
  protected change(schema: Knex.SchemaBuilder): void {
    schema.raw('alter table message add column is_sealed boolean not null default false');
    schema.createTable('case_link', (table) => {
      table.text('recipient').notNullable().primary();
      table.integer('message_id').notNullable().index();
      table.foreign('message_id').references('id').inTable('message').onUpdate('cascade').onDelete('cascade');
      table.text('case_key');
    });
    schema.createTable('seal', (table) => {
      table.text('case_recipient').notNullable().primary();
      table.integer('message_id').notNullable().index();
      table.foreign('message_id').references('id').inTable('message').onUpdate('cascade').onDelete('cascade');
      for (const column of ['note_recipient', 'recipients', 'keys']) table.text(column).notNullable();
      table.boolean('is_mixed').notNullable();
      table.text('repeat_key');
    });
  }
}

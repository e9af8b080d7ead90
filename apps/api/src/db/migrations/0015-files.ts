import type { Knex } from '@mikro-orm/postgresql';
import { SchemaMigration } from './schema-migration';

/** Stores the files that the firm publishes, in pieces. */
export class Files extends SchemaMigration {
  protected change(schema: Knex.SchemaBuilder): void {
    schema.createTable('stored_file', (table) => {
      table.text('id').notNullable().primary();
      table.text('name').nullable().unique();
      table.integer('size').notNullable();
      table.text('hash').notNullable();
      table.datetime('added_at').notNullable();
    });
    schema.createTable('file_piece', (table) => {
      table.text('file_id').notNullable().index();
      table
        .foreign('file_id')
        .references('id')
        .inTable('stored_file')
        .onUpdate('cascade')
        .onDelete('cascade');
      table.integer('position').notNullable();
      table.binary('bytes').notNullable();
      table.primary(['file_id', 'position']);
    });
  }
}

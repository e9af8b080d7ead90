import type { Knex } from '@mikro-orm/postgresql';
import { SchemaMigration } from './schema-migration';

/** Stores the owner's changes to the copy, their history, and the state of each claim. */
export class SiteCopy extends SchemaMigration {
  protected change(schema: Knex.SchemaBuilder): void {
    schema.createTable('site_section', (table) => {
      table.text('name').notNullable().primary();
      table.text('published').nullable();
      table.text('draft').nullable();
      table.text('write_key').nullable();
    });
    schema.createTable('site_change', (table) => {
      table.increments('id');
      table.text('section').notNullable().index();
      table.datetime('date').notNullable();
      table.text('source').notNullable();
      table.text('changes').notNullable();
      table.text('patch_before').nullable();
      table.text('patch_after').nullable();
    });
    schema.createTable('claim', (table) => {
      table.text('id').notNullable().primary();
      table.boolean('is_on').notNullable();
      table.datetime('confirmed_at').nullable();
      table.text('evidence_url').nullable();
      table.text('expires_on').nullable();
      table.text('last_warning').nullable();
    });
  }
}

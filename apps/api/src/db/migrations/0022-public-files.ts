import type { Knex } from '@mikro-orm/postgresql';
import { SchemaMigration } from './schema-migration';

/** Gives the library a table of its own, in which the earlier files stay public, and gives each stored file a state. */
export class PublicFiles extends SchemaMigration {
  protected change(schema: Knex.SchemaBuilder): void {
    schema.createTable('library_entry', (table) => {
      table.text('id').notNullable().primary();
      table.integer('size').notNullable();
      table.text('hash').notNullable();
      table.text('name').notNullable().unique();
      table.datetime('added_at').notNullable();
      table.boolean('is_public').notNullable();
    });
    schema.raw(`insert into library_entry (id, size, hash, name, added_at, is_public)
      select id, size, hash, name, added_at, true from stored_file where name is not null`);
    schema.raw("alter table stored_file add column state text not null default 'uploading'");
    schema.raw(`update stored_file set state = case when name is not null or is_private then 'kept' else 'discarded' end
      where name is not null or is_private or hash <> ''`);
    if (!this.isPostgres()) schema.raw('drop index stored_file_name_unique');
    schema.raw('alter table stored_file drop column name');
    schema.raw('alter table stored_file drop column is_private');
    // This note asks for the sources and paths of an earlier release to be respelled. A new database needs none.
    schema.raw(`insert into traffic_note (name, value) select 'regroup', 'due'
      where exists (select 1 from rollup) or exists (select 1 from message)`);
  }
}

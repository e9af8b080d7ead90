import type { Knex } from '@mikro-orm/postgresql';
import { SchemaMigration } from './schema-migration';

/** Lets a file of the library be private. Those that are there already were public, and stay so. */
export class PublicFiles extends SchemaMigration {
  protected change(schema: Knex.SchemaBuilder): void {
    schema.raw('alter table stored_file add column is_public boolean not null default false');
    schema.raw('update stored_file set is_public = true where name is not null');
    // This note asks for the sources and paths of an earlier release to be respelled. A new database needs none.
    schema.raw(`insert into traffic_note (name, value) select 'regroup', 'due'
      where exists (select 1 from rollup) or exists (select 1 from message)`);
  }
}

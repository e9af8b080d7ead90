import type { Knex } from '@mikro-orm/postgresql';
import { SchemaMigration } from './schema-migration';

/** Remembers what each site folder held, so that an import can tell what was changed on the site since. */
export class SiteBaselines extends SchemaMigration {
  protected change(schema: Knex.SchemaBuilder): void {
    schema.createTable('site_baseline', (table) => {
      table.text('folder_id').notNullable().primary();
      table.datetime('date').notNullable();
      table.text('content').notNullable();
    });
  }
}

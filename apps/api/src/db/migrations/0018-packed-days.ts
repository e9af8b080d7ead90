import type { Knex } from '@mikro-orm/postgresql';
import { SchemaMigration } from './schema-migration';

/** Keeps a compact copy of each past day's views, for the dashboard's filters. */
export class PackedDays extends SchemaMigration {
  protected change(schema: Knex.SchemaBuilder): void {
    schema.createTable('packed_day', (table) => {
      table.text('day').notNullable().primary();
      table.integer('views').notNullable();
      table.text('visits').nullable();
    });
  }
}

import type { Knex } from '@mikro-orm/postgresql';
import { SchemaMigration } from './schema-migration';

/** Stores the redirects that the owner makes. */
export class Redirects extends SchemaMigration {
  protected change(schema: Knex.SchemaBuilder): void {
    schema.createTable('redirect', (table) => {
      table.text('key').notNullable().primary();
      table.text('source').notNullable();
      table.text('target').notNullable();
    });
  }
}

import type { Knex } from '@mikro-orm/postgresql';
import { SchemaMigration } from './schema-migration';

/** Lets an import of leads recognize what an earlier one stored. */
export class ImportKeys extends SchemaMigration {
  protected change(schema: Knex.SchemaBuilder): void {
    schema.raw('alter table client add column derived_renew_on text null');
    schema.createTable('import_key', (table) => {
      table.text('key').notNullable().primary();
      for (const target of ['client', 'contact']) {
        table.integer(`${target}_id`).index();
        table
          .foreign(`${target}_id`)
          .references('id')
          .inTable(target)
          .onUpdate('cascade')
          .onDelete('cascade');
      }
    });
  }
}

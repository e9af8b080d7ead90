import type { Knex } from '@mikro-orm/postgresql';
import { SchemaMigration } from './schema-migration';

export class Analytics extends SchemaMigration {
  protected change(schema: Knex.SchemaBuilder): void {
    schema.createTable('visitor_salt', (table) => {
      table.text('day').notNullable().primary();
      table.text('value').notNullable();
      table.datetime('expires_at').notNullable();
    });
    schema.createTable('visit', (table) => {
      table.integer('id').notNullable().primary();
      table.text('visitor').notNullable().index();
      for (const column of ['day', 'last_day']) table.text(column).notNullable();
      for (const column of ['started_at', 'last_view_at']) table.datetime(column).notNullable();
      for (const column of ['views', 'seconds', 'last_view_id']) table.integer(column).notNullable();
      for (const column of ['enquired', 'last_is_missing']) table.boolean(column).notNullable();
      for (const column of [
        'entry',
        'last_page',
        'source',
        'medium',
        'campaign',
        'country',
        'device',
        'browser',
      ]) {
        table.text(column).notNullable();
      }
      table.index(['last_day', 'day']);
    });
    schema.createTable('page_view', (table) => {
      table.integer('id').notNullable().primary();
      table.integer('visit_id').notNullable();
      table.foreign('visit_id').references('id').inTable('visit').onUpdate('cascade').onDelete('cascade');
      for (const column of ['mark', 'seconds']) table.integer(column).notNullable();
      table.boolean('is_missing').notNullable();
      table.datetime('timestamp').notNullable();
      for (const column of ['day', 'visitor', 'path', 'ip_address']) table.text(column).notNullable();
      for (const column of ['device_type', 'referrer', 'user_agent']) table.text(column);
      table.index(['visit_id', 'mark']);
    });
    // Stored in the order of its key, a period's rows lie together. On PostgreSQL, keys are compared as bytes,
    // and room is left for updates in place.
    const code = `text ${this.isPostgres() ? 'collate "C"' : ''} not null`;
    schema.raw(`create table rollup (
      scope ${code}, period ${code}, dimension ${code}, key ${code}, label text null,
      visitors integer not null, visits integer not null, views integer not null, bounces integer not null, seconds bigint not null,
      constraint rollup_pkey primary key (scope, period, dimension, key)
    ) ${this.isPostgres() ? 'with (fillfactor = 70)' : 'without rowid'}`);
    schema.createTable('visit_stat', (table) => {
      table.increments('id');
      table.text('date').notNullable().unique();
      for (const column of ['unique_visitors', 'total_page_views', 'avg_time_on_site']) {
        // `defaultTo` would quote the number.
        table.specificType(column, 'integer default 0').notNullable();
      }
    });
    schema.createTable('left_out_stat', (table) => {
      for (const column of ['day', 'reason']) table.text(column).notNullable();
      table.integer('views').notNullable();
      table.primary(['day', 'reason']);
    });
    schema.createTable('traffic_note', (table) => {
      table.text('name').notNullable().primary();
      table.text('value').notNullable();
    });
  }
}

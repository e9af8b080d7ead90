import type { Knex } from '@mikro-orm/postgresql';
import { SchemaMigration } from './schema-migration';

function inbox(schema: Knex.SchemaBuilder): void {
  schema.createTable('message', (table) => {
    table.increments('id');
    table.datetime('date').notNullable().index();
    for (const column of ['kind', 'heading', 'body', 'status', 'folder', 'body_hash'])
      table.text(column).notNullable();
    for (const column of ['email', 'company', 'phone', 'service', 'location']) table.text(column);
    for (const column of ['source', 'medium', 'campaign', 'landing_page']) table.text(column);
    for (const column of ['lost_reason', 'spam_reason', 'follow_up_on']) table.text(column);
    for (const column of ['by_phone', 'is_urgent', 'is_read', 'was_reminded'])
      table.boolean(column).notNullable();
    table.datetime('first_reply_at');
    table.bigint('value_cents');
    table.integer('rank').notNullable();
    table.text('email_key').index();
    table.text('fingerprint').unique();
    table.index(['folder', 'rank', 'id']);
    table.index(['folder', 'is_read']);
    table.index(['folder', 'follow_up_on']);
    table.index(['folder', 'was_reminded', 'date']);
    table.index(['body_hash', 'date']);
  });
}

function analytics(schema: Knex.SchemaBuilder): void {
  schema.createTable('visitor_salt', (table) => {
    table.text('day').notNullable().primary();
    table.text('value').notNullable();
    table.datetime('expires_at').notNullable();
  });
  schema.createTable('visit', (table) => {
    table.increments('id');
    table.text('visitor').notNullable().index();
    table.text('day').notNullable();
    table.datetime('started_at').notNullable().index();
    table.datetime('last_view_at').notNullable();
    for (const column of ['views', 'seconds']) table.integer(column).notNullable();
    for (const column of ['landing_page', 'last_page']) table.text(column).notNullable();
    for (const column of ['source', 'medium', 'campaign']) table.text(column);
    table.boolean('enquired').notNullable();
  });
  schema.createTable('page_view', (table) => {
    table.increments('id');
    table.integer('visit_id').notNullable().index();
    table.foreign('visit_id').references('id').inTable('visit').onUpdate('cascade').onDelete('cascade');
    table.datetime('timestamp').notNullable();
    for (const column of ['day', 'visitor', 'path', 'ip_address']) table.text(column).notNullable();
    for (const column of ['user_agent', 'referrer', 'device_type']) table.text(column);
  });
  schema.createTable('visit_stat', (table) => {
    table.increments('id');
    table.text('date').notNullable().unique();
    for (const column of [
      'unique_visitors',
      'total_page_views',
      'avg_time_on_site',
      'visits',
      'total_seconds',
    ]) {
      // `defaultTo` would quote the number.
      table.specificType(column, 'integer default 0').notNullable();
    }
  });
  schema.createTable('page_stat', (table) => {
    for (const column of ['day', 'path_key', 'path']) table.text(column).notNullable();
    table.integer('views').notNullable();
    table.primary(['day', 'path_key']);
  });
  schema.createTable('left_out_stat', (table) => {
    for (const column of ['day', 'reason']) table.text(column).notNullable();
    table.integer('views').notNullable();
    table.primary(['day', 'reason']);
  });
}

function signIn(schema: Knex.SchemaBuilder): void {
  schema.createTable('admin', (table) => {
    table.increments('id');
    table.text('username').notNullable().unique();
    table.text('password');
    table.text('user_handle').notNullable();
    table.datetime('created_at').notNullable();
  });
  schema.createTable('passkey', (table) => {
    table.text('id').notNullable().primary();
    for (const column of ['name', 'public_key']) table.text(column).notNullable();
    table.bigint('counter').notNullable();
    table.jsonb('transports').notNullable();
    table.datetime('created_at').notNullable();
    table.datetime('last_used_at');
  });
  schema.createTable('token', (table) => {
    table.text('hash').notNullable().primary();
    table.text('purpose').notNullable();
    table.datetime('expires_at').notNullable();
    table.datetime('spent_at');
  });
  schema.createTable('challenge', (table) => {
    table.text('hash').notNullable().primary();
    for (const column of ['purpose', 'value']) table.text(column).notNullable();
    table.datetime('expires_at').notNullable();
  });
  schema.createTable('session', (table) => {
    table.text('hash').notNullable().primary();
    for (const column of ['signed_in_at', 'expires_at']) table.datetime(column).notNullable();
    for (const column of ['device', 'network']) table.text(column).notNullable();
  });
}

function guards(schema: Knex.SchemaBuilder): void {
  schema.createTable('secret', (table) => {
    table.text('name').notNullable().primary();
    table.text('value').notNullable();
  });
  schema.createTable('limit_hit', (table) => {
    table.increments('id');
    table.text('bucket').notNullable().index();
    table.datetime('expires_at').notNullable();
  });
}

export class Foundation extends SchemaMigration {
  protected change(schema: Knex.SchemaBuilder): void {
    for (const tables of [inbox, analytics, signIn, guards]) tables(schema);
  }
}

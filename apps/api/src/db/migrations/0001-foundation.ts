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
    for (const column of ['by_phone', 'is_urgent', 'is_read', 'was_reminded', 'was_qualified'])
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
    for (const column of ['name', 'host', 'public_key']) table.text(column).notNullable();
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
    for (const tables of [inbox, signIn, guards]) tables(schema);
  }
}

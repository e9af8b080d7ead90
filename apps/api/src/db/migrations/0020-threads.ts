import type { Knex } from '@mikro-orm/postgresql';
import { SchemaMigration } from './schema-migration';

function belongToMessage(table: Knex.CreateTableBuilder): void {
  table.integer('message_id').notNullable().index();
  table.foreign('message_id').references('id').inTable('message').onUpdate('cascade').onDelete('cascade');
}

/** Gives a message a thread and files, and keeps track of the mailbox that answers come to. */
export class Threads extends SchemaMigration {
  protected change(schema: Knex.SchemaBuilder): void {
    const time = this.isPostgres() ? 'timestamptz' : 'datetime';
    for (const column of ['subject text', 'mail_id text', `won_at ${time}`, `receipt_at ${time}`])
      schema.raw(`alter table message add column ${column} null`);
    schema.raw(`update message set won_at = coalesce(
      (select max(date) from message_entry where message_id = message.id and not is_note and text like 'Moved from % to won'), date)
      where status = 'won'`);
    schema.raw('alter table notification add column reply_id integer null');
    schema.raw('alter table stored_file add column is_private boolean not null default false');

    schema.createTable('thread_entry', (table) => {
      table.increments('id');
      belongToMessage(table);
      table.datetime('date').notNullable();
      for (const column of ['direction', 'text', 'cc']) table.text(column).notNullable();
      for (const column of ['address', 'mail_id', 'bounce', 'fingerprint']) table.text(column);
      table.integer('person_id');
      table.boolean('is_automatic').notNullable();
      table.datetime('sent_at');
    });
    schema.createTable('thread_key', (table) => {
      table.text('key').notNullable().primary();
      belongToMessage(table);
    });
    schema.createTable('attachment', (table) => {
      table.increments('id');
      belongToMessage(table);
      table.integer('entry_id');
      table.integer('size').notNullable();
      for (const column of ['file_id', 'name', 'hash']) table.text(column).notNullable();
    });
    schema.createTable('inbox_setting', (table) => {
      table.text('name').notNullable().primary();
      table.text('value').notNullable();
    });

    schema.createTable('mailbox', (table) => {
      table.text('account').notNullable().primary();
      for (const column of ['uid_validity', 'error']) table.text(column);
      for (const column of ['last_uid', 'first_new_uid']) table.bigint(column).notNullable();
      for (const column of ['last_fetch_at', 'failing_since']) table.datetime(column);
    });
    schema.createTable('seen_mail', (table) => {
      table.text('fingerprint').notNullable().primary();
    });
    schema.createTable('skipped_mail', (table) => {
      table.increments('id');
      table.datetime('date').notNullable();
      for (const column of ['sender', 'subject', 'cause']) table.text(column).notNullable();
      for (const column of ['is_problem', 'is_about_report']) table.boolean(column).notNullable();
    });
  }
}

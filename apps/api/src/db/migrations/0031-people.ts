import type { Knex } from '@mikro-orm/postgresql';
import { SchemaMigration } from './schema-migration';

function refer(table: Knex.CreateTableBuilder, column: string, parent: string): Knex.ColumnBuilder {
  table.foreign(column).references('id').inTable(parent).onUpdate('cascade').onDelete('cascade');
  return table.integer(column).notNullable();
}

const flag = (name: string): string => `${name} boolean not null default false`;

/** Gives a thread its people and its turn, and adds contacts, clients and Other. The next migration fills them in. */
export class People extends SchemaMigration {
  protected change(schema: Knex.SchemaBuilder): void {
    const columns = {
      message: [
        ...['reason', 'turn', 'turn_mark'].map((name) => `${name} text null`),
        ...['client_id', 'turn_marked_after'].map((name) => `${name} integer null`),
        ...['is_opening_deleted', 'drops_quotes', 'is_about_report', 'needs_contacts'].map(flag),
        `expires_at ${this.isPostgres() ? 'timestamptz' : 'datetime'} null`,
      ],
      thread_entry: [...['subject', 'name', 'reason'].map((name) => `${name} text null`), flag('is_on_page')],
      attachment: [flag('is_original')],
    };
    for (const [table, added] of Object.entries(columns))
      for (const column of added) schema.raw(`alter table ${table} add column ${column}`);
    schema.alterTable('message', (table) => {
      for (const column of ['mail_id', 'client_id', 'expires_at']) table.index(column);
      table.index(['needs_contacts', 'id']);
    });
    schema.raw('drop index message_not_spam_index');
    schema.raw(
      'create index message_not_spam_index on message (date, first_reply_at) where spam_reason is null',
    );
    schema.alterTable('thread_entry', (table) => {
      table.index('mail_id');
      table.index(['message_id', 'date', 'id']);
    });
    this.createThreadTables(schema);
    this.createContactTables(schema);

    // Two reports can now have one case key, so a seal is known by its message.
    const sealColumns = 'message_id, case_recipient, note_recipient, recipients, keys, is_mixed, repeat_key';
    schema.raw('create table earlier_seal as select * from seal');
    schema.dropTable('seal');
    schema.createTable('seal', (table) => {
      refer(table, 'message_id', 'message').primary();
      for (const column of ['case_recipient', 'note_recipient', 'recipients', 'keys'])
        table.text(column).notNullable();
      table.boolean('is_mixed').notNullable();
      table.text('repeat_key');
    });
    schema.raw(`insert into seal (${sealColumns}) select ${sealColumns} from earlier_seal`);
    schema.dropTable('earlier_seal');
  }

  private createThreadTables(schema: Knex.SchemaBuilder): void {
    schema.createTable('whole_text', (table) => {
      refer(table, 'entry_id', 'thread_entry').primary();
      table.text('text').notNullable();
    });
    schema.createTable('merged_lead', (table) => {
      refer(table, 'entry_id', 'thread_entry').primary();
      table.integer('former_id').notNullable();
      table.text('record').notNullable();
    });
    const addPerson = (table: Knex.CreateTableBuilder): void => {
      table.increments('id');
      refer(table, 'message_id', 'message').index();
      for (const column of ['email', 'name']) table.text(column).notNullable();
      table.text('email_key').notNullable();
      table.index(['email_key', 'message_id']);
    };
    schema.createTable('party', (table) => {
      addPerson(table);
      table.integer('entry_id').index();
      table.text('field').notNullable();
      for (const column of ['state', 'error']) table.text(column);
      table.datetime('sent_at');
    });
    schema.createTable('participant', (table) => {
      addPerson(table);
      table.specificType('is_removed', 'boolean not null default false');
      table.text('bounce');
    });
  }

  private createContactTables(schema: Knex.SchemaBuilder): void {
    schema.createTable('client', (table) => {
      table.increments('id');
      table.text('name').notNullable();
    });
    schema.createTable('client_domain', (table) => {
      table.text('domain').notNullable().primary();
      refer(table, 'client_id', 'client').index();
    });
    schema.createTable('contact', (table) => {
      table.increments('id');
      table.text('name').notNullable();
      table.text('phone');
      table.integer('client_id').index();
    });
    schema.createTable('contact_address', (table) => {
      table.text('email_key').notNullable().primary();
      refer(table, 'contact_id', 'contact').index();
    });
  }
}

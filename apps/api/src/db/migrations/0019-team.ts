import type { Knex } from '@mikro-orm/postgresql';
import { randomSecret } from '../../platform/secrets';
import { SchemaMigration } from './schema-migration';

/** Makes the one admin the first owner of a team, and records who did what. */
export class Team extends SchemaMigration {
  protected change(schema: Knex.SchemaBuilder): void {
    const time = this.isPostgres() ? 'timestamptz' : 'datetime';
    for (const column of [
      "name text not null default ''",
      'email text null',
      "role text not null default 'owner'",
      'may_read_reports boolean not null default false',
      `last_sign_in_at ${time} null`,
      `removed_at ${time} null`,
    ])
      schema.raw(`alter table admin add column ${column}`);
    // Someone who has signed in only by link has a session and no row. The secret needs no escaping.
    schema.raw(`insert into admin (username, user_handle, created_at)
      select 'admin', '${randomSecret()}', signed_in_at from session where not exists (select 1 from admin) limit 1`);
    schema.raw(
      'update admin set last_sign_in_at = coalesce((select max(signed_in_at) from session), created_at)',
    );

    for (const table of [
      'passkey',
      'session',
      'token',
      'activity',
      'message_entry',
      'notification',
      'post_revision',
      'site_change',
    ])
      schema.raw(`alter table ${table} add column person_id integer null`);
    for (const table of ['passkey', 'session'])
      schema.raw(`update ${table} set person_id = (select min(id) from admin)`);

    schema.raw('alter table message add column assignee_id integer null');
    schema.raw('create index message_assignee_id_index on message (assignee_id)');
    schema.createTable('unread_mark', (table) => {
      table.integer('person_id').notNullable();
      table.integer('message_id').notNullable().index();
      table.foreign('message_id').references('id').inTable('message').onUpdate('cascade').onDelete('cascade');
      table.primary(['person_id', 'message_id']);
    });
  }
}

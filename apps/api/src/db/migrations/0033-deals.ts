import type { Knex } from '@mikro-orm/postgresql';
import { SchemaMigration } from './schema-migration';

const lastMail = `from thread_entry where message_id = message.id and not is_automatic and direction <> 'note'
  order by date desc, id desc limit 1`;
const lastMoveTo = (status: string): string =>
  `(select max(date) from message_entry where message_id = message.id and not is_note and text like 'Moved from % to ${status}')`;

/** Adds tasks, a deal's title and dates, and what the inbox sorts by and Today lists. */
export class Deals extends SchemaMigration {
  protected change(schema: Knex.SchemaBuilder): void {
    const time = this.isPostgres() ? 'timestamptz' : 'datetime';
    const days = ['call_on', 'nda_on', 'quote_expires_on', 'test_on', 'delivery_on', 'put_off_until'];
    for (const column of [
      ...['title', 'referrer', 'need', ...days].map((name) => `${name} text null`),
      ...['arrived_at', 'lost_at'].map((name) => `${name} ${time} null`),
      ...['need_since', 'silent_since'].map((name) => `${name} bigint null`),
      'active_at bigint not null default 0',
      'is_timed boolean not null default true',
      'has_failed_mail boolean not null default false',
    ])
      schema.raw(`alter table message add column ${column}`);
    schema.raw('drop index message_folder_rank_id_index');
    this.fillMessages(schema);
    schema.alterTable('message', (table) => {
      table.index(['folder', 'rank', 'active_at', 'id']);
      table.index(['active_at', 'id']);
      table.index(['need', 'need_since', 'id']);
    });
    schema.raw('create index message_arrived_at_index on message (arrived_at) where arrived_at is not null');
    this.createTasks(schema);
  }

  private toMilliseconds(time: string): string {
    return this.isPostgres() ? `(extract(epoch from ${time}) * 1000)::bigint` : time;
  }

  private fillMessages(schema: Knex.SchemaBuilder): void {
    const greatest = this.isPostgres() ? 'greatest' : 'max';
    // An answer that came after a deal was closed, and that nobody has read, waits on us.
    schema.raw(`update message set turn = 'us', turn_mark = null, folder = 'open'
      where folder = 'closed' and not is_read and (select direction ${lastMail}) = 'in'`);
    schema.raw(`update message set has_failed_mail = true where exists (
      select 1 from party where entry_id = (select id ${lastMail}) and field = 'to' and state in ('failed', 'cancelled'))`);
    const activeAt = this.toMilliseconds(`${greatest}(date, coalesce((select date ${lastMail}), date))`);
    schema.raw(`update message set active_at = ${activeAt},
      lost_at = case when status = 'lost' then coalesce(${lastMoveTo('lost')}, date) end,
      need_since = case when folder = 'open' and (turn = 'us' or (rank = 1 and turn is not null)) then ${activeAt} end,
      need = case when folder <> 'open' then null when rank = 1 and turn is not null then 'urgent'
        when turn = 'us' and has_failed_mail then 'failed' when turn = 'us' then 'turn' end`);
    const proposedAt = this.toMilliseconds(`coalesce(${lastMoveTo('proposal')}, date)`);
    schema.raw(
      `update message set silent_since = ${greatest}(active_at, ${proposedAt}) where status = 'proposal'`,
    );
    schema.raw(`update message set need = 'silent', need_since = silent_since
      where status = 'proposal' and folder = 'open' and need is null`);
  }

  private createTasks(schema: Knex.SchemaBuilder): void {
    schema.createTable('task', (table) => {
      table.increments('id');
      table.integer('message_id').notNullable().index();
      table.foreign('message_id').references('id').inTable('message').onUpdate('cascade').onDelete('cascade');
      for (const column of ['text', 'due_on']) table.text(column).notNullable();
      table.integer('person_id');
      table.datetime('done_at');
      table.text('fingerprint');
    });
    schema.raw('create index task_open_index on task (due_on, id) where done_at is null');
    schema.raw(`insert into task (message_id, text, due_on)
      select id, 'Follow up', follow_up_on from message where follow_up_on is not null order by id`);
  }
}

import type { Knex } from '@mikro-orm/postgresql';
import { SchemaMigration } from './schema-migration';

/** Keeps track of a mailbox's Sent folder, and of when the mailbox was first read. */
export class SentFolder extends SchemaMigration {
  protected change(schema: Knex.SchemaBuilder): void {
    schema.alterTable('mailbox', (table) => {
      table.text('path');
      for (const column of ['first_connected_at', 'read_until']) table.datetime(column);
    });
    schema.raw('alter table waiting_mail add column is_sent boolean not null default false');
    // No earlier release recorded its first connection. A day before its earliest trace is before any mail that still waits.
    const oneDay = this.isPostgres() ? "interval '1 day'" : '86400000';
    schema.raw(`update mailbox set first_connected_at = (
      select min(date) - ${oneDay} from (
        select date from message where source = 'Email'
        union all select last_fetch_at from mailbox
        union all select failing_since from mailbox
      ) as traces
    ) where uid_validity is not null`);
  }
}

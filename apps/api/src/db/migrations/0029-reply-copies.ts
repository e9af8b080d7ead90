import { randomUUID } from 'node:crypto';
import type { Knex } from '@mikro-orm/postgresql';
import { SchemaMigration } from './schema-migration';

interface QueuedReply {
  readonly id: number;
  readonly payload: string;
  readonly last_error: string | null;
}

interface ReleasedPayload {
  readonly to: string;
  readonly personal: { readonly cc: readonly string[] };
}

const sharedColumns =
  'channel, label, message_id, reply_id, attempts, created_at, next_attempt_at, give_up_at, leased_until';

/** Gives each recipient of a queued reply a row of their own, and keeps what is known of the mail server. */
export class ReplyCopies extends SchemaMigration {
  protected change(schema: Knex.SchemaBuilder): void {
    schema.raw('alter table notification add column recipient text null');
    schema.raw('alter table notification add column entry_id integer null');
    for (const column of ['uid', 'reply_id'])
      schema.raw(`create index notification_${column}_index on notification (${column})`);
    schema.createTable('mail_fact', (table) => {
      table.text('name').notNullable().primary();
      table.text('value').notNullable();
    });
  }

  override async up(): Promise<void> {
    await super.up();
    const replies = (await this.execute(
      "select id, payload, last_error from notification where reply_id is not null and payload <> '' order by id",
    )) as QueuedReply[];
    for (const reply of replies) this.split(reply);
  }

  private split({ id, payload, last_error: error }: QueuedReply): void {
    const knex = this.getKnex();
    const { to, personal, ...mail } = JSON.parse(payload) as ReleasedPayload;
    const newPayload = JSON.stringify({ ...mail, personal: { ...personal, to: [to] } });
    this.addSql(knex('notification').where({ id }).update({ recipient: to, payload: newPayload }));

    // With this error, release 0.2.0 kept the whole reply in the queue although the people in Cc had it.
    const outcome = error?.includes('Only the copies went out.')
      ? "'delivered', '', null, created_at"
      : 'state, payload, last_error, delivered_at';
    const seen = new Set([to.toLowerCase()]);
    for (const address of personal.cc) {
      if (seen.has(address.toLowerCase())) continue;
      seen.add(address.toLowerCase());
      this.addSql(
        knex.raw(
          `insert into notification (uid, recipient, ${sharedColumns}, state, payload, last_error, delivered_at)
           select ?, ?, ${sharedColumns}, ${outcome} from notification where id = ?`,
          [randomUUID(), address, id],
        ),
      );
    }
  }
}

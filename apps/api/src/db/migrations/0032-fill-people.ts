import { findOwnWords } from '@postern/contracts/quoted-text';
import type { Knex } from '@mikro-orm/postgresql';
import { SchemaMigration } from './schema-migration';

interface Entry {
  readonly id: number;
  readonly message_id: number;
  readonly direction: 'in' | 'out';
  readonly address: string | null;
  readonly cc: string;
  readonly bounce: string | null;
  readonly sent_at: unknown;
}

interface Copy {
  readonly state: string;
  readonly error: string | null;
}

const insertParty =
  'insert into party (message_id, entry_id, field, email, email_key, name, state, error, sent_at)';
const isPersonal =
  "not is_automatic and coalesce(lower(address), '') not in (select lower(email) from admin where email is not null and direction = 'in')";
const lastMail = `from thread_entry where message_id = message.id and ${isPersonal} order by date desc, id desc limit 1`;

/** Derives the people and the turn of every stored thread, and moves the list of skipped mail to Other. */
export class FillPeople extends SchemaMigration {
  override async up(): Promise<void> {
    await this.addOpenings();
    const entries = await this.select<Entry>(
      'select id, message_id, direction, address, cc, bounce, sent_at from thread_entry where address is not null order by id',
    );
    for (const entry of entries) {
      await this.addParties(entry);
      if (entry.direction === 'in') await this.separateQuotes(entry.id);
    }
    await super.up();
  }

  protected change(schema: Knex.SchemaBuilder): void {
    this.moveSkippedMail(schema);
    schema.raw(`insert into participant (message_id, email, email_key, name)
      select id, email, email_key, case when kind = 'enquiry' and heading <> email then heading else '' end
      from message where email_key is not null order by id`);
    schema.raw(`insert into participant (message_id, email, email_key, name)
      select party.message_id, min(email), email_key, max(party.name) from party left join thread_entry entry on entry.id = entry_id
      where is_automatic is not true and email_key not in (select lower(email) from admin where email is not null)
        and not exists (select 1 from participant where message_id = party.message_id and email_key = party.email_key)
      group by party.message_id, email_key order by min(party.id)`);
    schema.raw("update message set needs_contacts = true where kind = 'enquiry' and spam_reason is null");
    schema.raw("update attachment set is_original = true where name = 'whole-text.txt'");
    schema.raw("update thread_entry set reason = 'thread' where direction = 'in' and mail_id is not null");
    // A private page showed every entry. It keeps those that were written for it, or by the reporter.
    schema.raw(`update thread_entry set is_on_page = true where not is_automatic and exists (
      select 1 from message where message.id = message_id and kind = 'report'
        and (address is null or (direction = 'in' and lower(address) = lower(email))))`);
    this.setTurns(schema);
    for (const column of ['cc', 'bounce', 'sent_at'])
      schema.raw(`alter table thread_entry drop column ${column}`);
  }

  private select<Row>(sql: string, ...values: unknown[]): Promise<Row[]> {
    return this.execute(sql, values) as Promise<Row[]>;
  }

  /** A first mail's Cc stood in the last lines of its text. */
  private async addOpenings(): Promise<void> {
    await this.execute("update message set reason = 'new' where subject is not null");
    await this.execute(`${insertParty} select id, null, 'from', email, email_key, '', null, null, null
      from message where subject is not null and email_key is not null`);
    const openings = await this.select<{ id: number; body: string }>(
      "select id, body from message where subject is not null and body like '%[Cc: %'",
    );
    for (const { id, body } of openings) {
      const copied = [...body.matchAll(/^\[Cc: ([^\]\n]+)\]$/gm)].at(-1)?.[1]?.split(', ') ?? [];
      for (const email of copied.filter((each) => /^[^\s@]+@[^\s@]+$/.test(each)))
        await this.execute(`${insertParty} values (?, null, 'cc', ?, ?, '', null, null, null)`, [
          id,
          email,
          email.toLowerCase(),
        ]);
    }
  }

  private async addParties(entry: Entry): Promise<void> {
    const { id, direction, address, cc } = entry;
    const emails = [address ?? '', ...cc.split(' ').filter(Boolean)];
    for (const [index, email] of emails.entries()) {
      const isOut = direction === 'out';
      if (isOut && emails.findIndex((other) => other.toLowerCase() === email.toLowerCase()) < index) continue;
      const { state, error } = isOut
        ? await this.findCopy(entry, email, emails)
        : { state: null, error: null };
      const mainField = isOut ? 'to' : 'from';
      const name = isOut || index > 0 ? '' : await this.findMergedName(entry);
      await this.execute(
        `${insertParty} select message_id, id, ?, ?, ?, ?, ?, ?, ${state === 'sent' ? 'coalesce(sent_at, date)' : 'sent_at'}
         from thread_entry where id = ?`,
        [index === 0 ? mainField : 'cc', email, email.toLowerCase(), name, state, error, id],
      );
    }
  }

  /** A reply had one error, which names the recipients that it is about. If it names none, it is about the first. */
  private async findCopy(
    { id, bounce, sent_at: sentAt }: Entry,
    email: string,
    emails: readonly string[],
  ): Promise<Copy> {
    const words = bounce?.toLowerCase().split(/[\s,:<>]+/) ?? [];
    const named = emails.filter((each) => words.includes(each.toLowerCase()));
    if (bounce && (named.length > 0 ? named : emails.slice(0, 1)).includes(email))
      return { state: 'failed', error: bounce };
    if (sentAt) return { state: 'sent', error: null };
    const [queued] = await this.select<Copy>(
      'select state, last_error as error from notification where reply_id = ? and recipient = ?',
      id,
      email,
    );
    const states: Record<string, string> = { pending: 'waiting', failed: 'failed', delivered: 'sent' };
    return { state: states[queued?.state ?? ''] ?? 'cancelled', error: queued?.error ?? null };
  }

  /** A merge kept the other lead's name only in a line of the history. */
  private async findMergedName({ message_id: id, address }: Entry): Promise<string> {
    const lines = await this.select<{ text: string }>(
      "select text from message_entry where message_id = ? and not is_note and text like 'Merged with #%'",
      id,
    );
    const line = lines.find(({ text }) => text.includes(`, ${address}`))?.text ?? '';
    const name = /^Merged with #\d+, from ([^,]+),/.exec(line)?.[1] ?? '';
    return name === address ? '' : name;
  }

  private async separateQuotes(id: number): Promise<void> {
    const [entry] = await this.select<{ text: string }>(
      `select text from thread_entry where id = ? and mail_id is not null and not (select is_sealed from message where id = message_id)`,
      id,
    );
    const ownWords = entry && findOwnWords(entry.text);
    if (ownWords === entry?.text) return;
    await this.execute(
      'insert into whole_text (entry_id, text) select id, text from thread_entry where id = ?',
      [id],
    );
    await this.execute('update thread_entry set text = ? where id = ?', [ownWords, id]);
  }

  private setTurns(schema: Knex.SchemaBuilder): void {
    const lastId = 'turn_marked_after = (select max(id) from thread_entry where message_id = message.id)';
    schema.raw(`update message set turn = case
      when (select direction ${lastMail}) = 'out' and not exists (
        select 1 from party where entry_id = (select id ${lastMail}) and field = 'to' and state in ('failed', 'cancelled'))
      then 'them' else 'us' end`);
    schema.raw(`update message set turn = 'them', turn_mark = 'them', ${lastId}
      where status in ('replied', 'qualified', 'proposal') and coalesce((select direction ${lastMail}), 'in') = 'in'
        and not exists (select 1 from thread_entry mail where message_id = message.id and ${isPersonal} and mail.date > coalesce(
          (select max(line.date) from message_entry line where message_id = message.id and not is_note
            and (line.text like 'Moved from % to replied' or line.text like 'Moved from new to %')),
          first_reply_at, message.date))`);
    schema.raw(`update message set turn = null, turn_mark = 'done', ${lastId}
      where status in ('won', 'lost', 'resolved', 'dismissed')`);
  }

  /** Only a sender and a subject were kept. A mail that could not be read stays until someone has dealt with it. */
  private moveSkippedMail(schema: Knex.SchemaBuilder): void {
    const month = this.isPostgres() ? "interval '30 days'" : String(30 * 86_400_000);
    schema.raw(`insert into message (kind, folder, status, date, heading, email, email_key, subject, body, body_hash, reason,
        is_about_report, expires_at, rank, by_phone, was_qualified, is_urgent, is_read, was_reminded)
      select 'other', 'other', 'new', date, coalesce(nullif(sender, ''), 'Unknown sender'), nullif(sender, ''), nullif(sender, ''),
        subject, cause || ' Its text is only in the mailbox.', '', case when is_problem then 'unreadable' end,
        is_about_report, case when not is_problem then date + ${month} end, 0, false, false, false, not is_problem, true
      from skipped_mail order by id`);
    schema.dropTable('skipped_mail');
    schema.raw(
      "insert into message_search_queue (block) select distinct id / 128 from message where folder = 'other'",
    );
  }
}

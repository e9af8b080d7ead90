import { setImmediate as nextTurn } from 'node:timers/promises';
import { findOwnWords } from '@postern/contracts/quoted-text';
import type { Knex } from '@mikro-orm/postgresql';
import { isAddress, isSameName, readMergeLine, type MergedDetails, type MergeLine } from './released-merges';
import { SchemaMigration } from './schema-migration';

interface Entry {
  readonly id: number;
  readonly message_id: number;
  readonly date: unknown;
  readonly direction: 'in' | 'out' | 'note';
  readonly address: string;
  readonly cc: string;
  readonly bounce: string | null;
  readonly sent_at: unknown;
}

/** Holds a line of the history, with fields of the lead that stayed. */
interface Merge extends MergeLine {
  readonly id: number;
  readonly message_id: number;
  readonly heading: string;
  readonly email_key: string | null;
  readonly by_phone: boolean | number;
}

interface Copy {
  readonly state: string;
  readonly error: string | null;
}

const insertParty =
  'insert into party (message_id, entry_id, field, email, email_key, name, state, error, sent_at)';
const teamAddresses = 'select lower(email) from admin where email is not null';
/** PostgreSQL's planner knows nothing of a column or a table that this transaction has filled. */
const analyze = 'analyze message, message_entry, thread_entry, party, participant';
const isPersonal = "not is_automatic and direction <> 'note'";
const lastMail = `from thread_entry where message_id = message.id and ${isPersonal} order by date desc, id desc limit 1`;

/** Derives the people and the turn of every stored thread, and moves the list of skipped mail to Other. */
export class FillPeople extends SchemaMigration {
  override async up(): Promise<void> {
    await this.markMail();
    await this.updateStatistics();
    await this.addParties();
    await this.addMerges();
    await this.addOpenings();
    await this.separateQuotes();
    await this.updateStatistics();
    await super.up();
  }

  protected change(schema: Knex.SchemaBuilder): void {
    this.moveSkippedMail(schema);
    this.addParticipants(schema);
    schema.raw("update message set needs_contacts = true where kind = 'enquiry' and spam_reason is null");
    schema.raw(`update attachment set is_original = true where name = 'whole-text.txt' and (
      entry_id in (select id from thread_entry where reason = 'new')
      or (entry_id is null and message_id in (select id from message where reason = 'new')))`);
    // A private page showed every entry. It keeps those that were written for it, or by the reporter.
    schema.raw(`update thread_entry set is_on_page = true where not is_automatic and exists (
      select 1 from message where message.id = message_id and kind = 'report'
        and (address is null or (direction = 'in' and lower(address) = lower(email))))`);
    this.setTurns(schema);
    // A reply's addresses are now its parties, where an erasure finds them.
    schema.raw("update thread_entry set address = null where direction = 'out'");
    for (const column of ['cc', 'bounce', 'sent_at'])
      schema.raw(`alter table thread_entry drop column ${column}`);
    if (this.isPostgres()) schema.raw(analyze);
  }

  private select<Row>(sql: string, ...values: unknown[]): Promise<Row[]> {
    return this.execute(sql, values) as Promise<Row[]>;
  }

  private async updateStatistics(): Promise<void> {
    if (this.isPostgres()) await this.execute(analyze);
  }

  /** A colleague's mail was stored as the buyer's, and without its To. So it becomes a note, which no outsider sees. */
  private async markMail(): Promise<void> {
    await this.execute("update message set reason = 'new' where subject is not null");
    await this.execute(
      "update thread_entry set reason = 'thread' where direction = 'in' and mail_id is not null",
    );
    await this.execute(`update thread_entry set direction = 'note', reason = 'colleague note',
        person_id = (select max(id) from admin where lower(email) = lower(address))
      where reason = 'thread' and not is_automatic and lower(address) in (${teamAddresses})
        and lower(address) <> (select coalesce(email_key, '') from message where id = message_id)`);
  }

  /** Reads the entries a few at a time, because a mail can be long and a firm can have many. */
  private async *readEntries<Row extends { id: number }>(
    columns: string,
    condition: string,
  ): AsyncGenerator<Row[]> {
    for (let lastId = 0; ;) {
      const rows = await this.select<Row>(
        `select id, ${columns} from thread_entry where id > ? and ${condition} order by id limit 100`,
        lastId,
      );
      if (rows.length === 0) return;
      yield rows;
      lastId = Math.max(...rows.map(({ id }) => id));
      // SQLite's driver frees its statements only between turns.
      await nextTurn();
    }
  }

  /** Each row has a value for each column of `insertParty`. */
  private async insertParties(rows: readonly unknown[][]): Promise<void> {
    const values = rows.map((row) => `(${row.map(() => '?').join(', ')})`);
    if (rows.length > 0) await this.execute(`${insertParty} values ${values.join(', ')}`, rows.flat());
  }

  private async addParties(): Promise<void> {
    const columns = 'message_id, date, direction, address, cc, bounce, sent_at';
    for await (const entries of this.readEntries<Entry>(columns, 'address is not null')) {
      const rows = [];
      for (const entry of entries) rows.push(...(await this.listParties(entry)));
      await this.insertParties(rows);
    }
  }

  private async listParties(entry: Entry): Promise<unknown[][]> {
    const { id, message_id: messageId, direction, address, cc } = entry;
    const isOut = direction === 'out';
    const emails = [address, ...cc.split(' ').filter(Boolean)];
    const rows = [];
    for (const [index, email] of emails.entries()) {
      if (isOut && emails.findIndex((other) => other.toLowerCase() === email.toLowerCase()) < index) continue;
      const { state, error } = isOut
        ? await this.findCopy(entry, email, emails)
        : { state: null, error: null };
      const mainField = isOut ? 'to' : 'from';
      const sentAt = entry.sent_at ?? (state === 'sent' ? entry.date : null);
      rows.push([
        messageId,
        id,
        index === 0 ? mainField : 'cc',
        email,
        email.toLowerCase(),
        '',
        state,
        error,
        sentAt,
      ]);
    }
    return rows;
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

  private async addMerges(): Promise<void> {
    const merges = await this.select<Merge>(
      `select line.id, message_id, line.text, heading, company, email_key, by_phone
       from message_entry line join message on message.id = message_id
       where not is_note and line.text like 'Merged with #%' order by line.id`,
    );
    const seenPhones = new Set<string>();
    for (const merge of merges) {
      const details = readMergeLine(merge);
      // A lead without a phone took that of one that was merged into it, so a number is its first holder's.
      const phoneKey = `${merge.message_id} ${details.phone}`;
      await this.addMerge(merge, { ...details, phone: seenPhones.has(phoneKey) ? null : details.phone });
      seenPhones.add(phoneKey);
      await nextTurn();
    }
  }

  /** Names the author of a merged lead's first message, and stores the record that an erasure and a split read. */
  private async addMerge(merge: Merge, details: MergedDetails): Promise<void> {
    const { heading, email } = details;
    // Answers from the same address came by mail, and later. Entries without an address are in the order of their merges.
    const [entry] = await this.select<{ id: number }>(
      `select id from thread_entry where message_id = ? and direction = 'in' and coalesce(address, '') = ?
         and not exists (select 1 from merged_lead where entry_id = id)
       order by ${email ? 'mail_id is not null, date,' : ''} id limit 1`,
      merge.message_id,
      email ?? '',
    );
    if (!entry) return;
    const isLeadsName = isSameName(heading, merge.heading);
    // An entry with neither a name nor an address is the lead's own.
    const name = heading === email || (!email && isLeadsName) ? null : heading;
    await this.execute(
      "update thread_entry set name = ?, reason = case when mail_id is not null then 'new' end where id = ?",
      [name, entry.id],
    );
    await this.execute("update party set name = ? where entry_id = ? and field = 'from'", [
      name ?? '',
      entry.id,
    ]);
    // A caller without an address took the other person's, whose erasure would then delete the call too.
    if (merge.by_phone && name && !isLeadsName && email?.toLowerCase() === merge.email_key)
      await this.execute('update message set email = null, email_key = null where id = ?', [
        merge.message_id,
      ]);

    const emailKey = email?.toLowerCase() ?? (isLeadsName ? merge.email_key : null);
    const record = {
      lead: { kind: 'enquiry', status: 'new', ...details, emailKey },
      parts: { entryIds: [], lineIds: [merge.id], keys: [] },
      before: {},
      after: {},
      // It is not known which entries came along, so a split goes by each one's people.
      lastEntryId: 0,
    };
    await this.execute('insert into merged_lead (entry_id, former_id, record) values (?, ?, ?)', [
      entry.id,
      details.id,
      JSON.stringify(record),
    ]);
  }

  /** A first mail's Cc stood in the last lines of its text, also once a merge had made it an entry. */
  private async addOpenings(): Promise<void> {
    await this.execute(`${insertParty} select id, null, 'from', email, email_key, '', null, null, null
      from message where reason = 'new' and email_key is not null`);
    const openings = await this.select<{ id: number; entry_id: number | null; text: string }>(
      `select id, null as entry_id, body as text from message where reason = 'new' and body like '%[Cc: %'
       union all select message_id, id, text from thread_entry where reason = 'new' and text like '%[Cc: %'`,
    );
    for (const { id, entry_id: entryId, text } of openings) {
      const copied = [...text.matchAll(/^\[Cc: ([^\]\n]+)\]$/gm)].at(-1)?.[1]?.split(', ') ?? [];
      await this.insertParties(
        copied
          .filter(isAddress)
          .map((email) => [id, entryId, 'cc', email, email.toLowerCase(), '', null, null, null]),
      );
      await nextTurn();
    }
  }

  private async separateQuotes(): Promise<void> {
    const isReadable = 'reason is not null and not (select is_sealed from message where id = message_id)';
    for await (const entries of this.readEntries<{ id: number; text: string }>('text', isReadable)) {
      const quoting = entries
        .map(({ id, text }) => ({ id, text, ownWords: findOwnWords(text) }))
        .filter(({ text, ownWords }) => ownWords !== text);
      if (quoting.length === 0) continue;
      const chosen = `id in (${quoting.map(({ id }) => id).join()})`;
      await this.execute(
        `insert into whole_text (entry_id, text) select id, text from thread_entry where ${chosen}`,
      );
      await this.execute(
        `update thread_entry set text = case id ${quoting.map(({ id }) => `when ${id} then ?`).join(' ')} end where ${chosen}`,
        quoting.map(({ ownWords }) => ownWords),
      );
    }
  }

  private addParticipants(schema: Knex.SchemaBuilder): void {
    schema.raw(`insert into participant (message_id, email, email_key, name)
      select id, email, email_key, case when kind = 'enquiry' and heading <> email then heading else '' end
      from message where email_key is not null order by id`);
    schema.raw(`insert into participant (message_id, email, email_key, name)
      select party.message_id, min(party.email), party.email_key, max(party.name)
      from party join message on message.id = party.message_id left join thread_entry entry on entry.id = entry_id
      where (entry.id is null or (${isPersonal})) and party.email_key not in (${teamAddresses})
        and party.email_key <> coalesce(message.email_key, '')
      group by party.message_id, party.email_key order by min(coalesce(entry_id, 0)), min(party.id)`);
    // An address that a colleague replaced, and that never wrote, was most likely mistyped.
    schema.raw(`update participant set is_removed = true where id in (
      select person.id from message_entry line join message on message.id = line.message_id
        join participant person on person.message_id = message.id
      where not is_note and line.text like 'Email changed from %'
        and substr(line.text, 20, length(person.email) + 4) = person.email || ' to '
        and person.email_key <> coalesce(message.email_key, '') and not exists (
          select 1 from party where message_id = message.id and party.email_key = person.email_key and field = 'from'))`);
  }

  private setTurns(schema: Knex.SchemaBuilder): void {
    const lastId = 'turn_marked_after = (select max(id) from thread_entry where message_id = message.id)';
    schema.raw(`update message set turn = case
      when (select direction ${lastMail}) = 'out' and not exists (
        select 1 from party where entry_id = (select id ${lastMail}) and field = 'to' and state in ('failed', 'cancelled'))
      then 'them' else 'us' end`);
    // A reply that left has moved its lead to Replied by itself. In any other case, a colleague did that by hand.
    schema.raw(`update message set turn = 'them', turn_mark = 'them', ${lastId}
      where status in ('replied', 'qualified', 'proposal') and turn = 'us'
        and not exists (select 1 from party where entry_id = (select id ${lastMail}) and field = 'to' and sent_at is not null)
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

import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  type ClientDetails,
  type ClientExport,
  type ClientPage,
  type ClientQuery,
  type ClientSummary,
  type ContactPage,
  type ContactQuery,
  type ContactSummary,
  type DealPage,
  type DealQuery,
} from '@postern/contracts/clients';
import type { Database } from '../../../db/database';
import type { SqlValue } from '../../../db/sql';
import type { Actor } from '../../../platform/actor';
import { formatCsvHeader, formatCsvRows } from '../../../platform/csv';
import type { ActivityService } from '../../activity/activity.service';
import { describeContacts } from '../people/contacts';
import { Client, ClientDomain, ClientNote, Contact } from '../store/contact.entity';
import { Message } from '../store/inbox.entity';
import { toMessage } from '../store/message-mappers';
import type { ContactService } from '../triage/contact.service';
import { buildTotalsSql, dealsSql, matchClients, matchContacts, type TotalsRow } from './client.queries';
import { requireClient } from './find-client';

const pageSize = 25;
const exportBatchSize = 100;

/** An import reads these columns back. */
const csvColumns = {
  clients: ['Company', 'Domain', 'Renewal date', 'Notes'],
  contacts: ['Name', 'Email', 'Phone', 'Company'],
};

function inOrderOf<Row extends { id: number }>(ids: readonly number[], rows: readonly Row[]): Row[] {
  return rows.toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}

/** Reads clients, their contacts and their deals. */
export class ClientListService {
  constructor(
    private readonly db: Database,
    private readonly deps: { readonly activity: ActivityService; readonly contacts: ContactService },
  ) {}

  async list({ search, cursor }: ClientQuery): Promise<ClientPage> {
    const { sql, values } = matchClients(search);
    const page = await this.selectPage(
      `select id from client where ${sql} order by name_key, id`,
      values,
      cursor,
    );
    return { clients: await this.describeClients(page.ids), nextCursor: page.nextCursor };
  }

  async listContacts(query: ContactQuery): Promise<ContactPage> {
    const { sql, values } = matchContacts(query);
    const page = await this.selectPage(
      `select id from contact where ${sql} order by name_key, id`,
      values,
      query.cursor,
    );
    return { contacts: await this.describeContacts(page.ids), nextCursor: page.nextCursor };
  }

  async listDeals({ id, cursor }: DealQuery): Promise<DealPage> {
    const { ids, nextCursor } = await this.selectPage(dealsSql, [id], cursor);
    const messages = inOrderOf(ids, await this.db.read((em) => em.find(Message, { id: ids }))).map(toMessage);
    return { deals: messages.filter((message) => message.kind === 'enquiry'), nextCursor };
  }

  async getDetails(id: number): Promise<ClientDetails> {
    const client = await this.db.read((em) => requireClient(em, id));
    const [summary] = await this.describeClients([client.id]);
    // A merge or a deletion came between the two reads.
    if (!summary) return this.getDetails(id);
    const notes = await this.db.read((em) =>
      em.find(ClientNote, { client: client.id }, { orderBy: { date: 'asc', id: 'asc' } }),
    );
    return {
      ...summary,
      notes: notes.map((note) => ({
        id: note.id,
        date: note.date.toISOString(),
        text: note.text,
        personId: note.personId ?? null,
      })),
    };
  }

  /** Records the export in the activity log, and returns the file's text as a stream. */
  async export(of: ClientExport, actor: Actor): Promise<AsyncIterable<string>> {
    await this.db.write(async (tx) => {
      const count = await (of === 'clients' ? tx.count(Client) : tx.count(Contact));
      this.deps.activity.record(tx, `Exported the ${of}`, `${count.toLocaleString('en-US')} as CSV`, actor);
    });
    return this.streamCsv(of);
  }

  private async *streamCsv(of: ClientExport): AsyncGenerator<string> {
    yield formatCsvHeader(csvColumns[of]);
    await this.deps.contacts.catchUp();
    const sql = `select id from ${of === 'clients' ? 'client' : 'contact'} where id > ? order by id limit ${exportBatchSize}`;
    let ids: number[] = [];
    do {
      ids = (await this.db.query<{ id: number }>(sql, [ids.at(-1) ?? 0])).map(({ id }) => id);
      yield formatCsvRows(
        csvColumns[of],
        await (of === 'clients' ? this.toClientRows(ids) : this.toContactRows(ids)),
      );
      await nextTurn();
    } while (ids.length === exportBatchSize);
  }

  private async toClientRows(ids: number[]): Promise<object[]> {
    const notes = await this.db.read((em) =>
      em.find(ClientNote, { client: ids }, { orderBy: { date: 'asc', id: 'asc' } }),
    );
    return (await this.describeClients(ids)).map(({ id, name, domains, renewOn }) => ({
      Company: name,
      Domain: domains.join('; '),
      'Renewal date': renewOn,
      Notes: notes.flatMap(({ client, text }) => (client.id === id ? text : [])).join('\n\n'),
    }));
  }

  private async toContactRows(ids: number[]): Promise<object[]> {
    return (await this.describeContacts(ids)).map(({ name, emails, phone, client }) => ({
      Name: name,
      Email: emails.join('; '),
      Phone: phone,
      Company: client?.name,
    }));
  }

  private async selectPage(
    sql: string,
    values: readonly SqlValue[],
    cursor: number | null | undefined,
  ): Promise<{ ids: number[]; nextCursor: number | null }> {
    const offset = cursor ?? 0;
    // The extra row shows whether there is another page.
    const rows = await this.db.query<{ id: number }>(`${sql} limit ${pageSize + 1} offset ${offset}`, values);
    const ids = rows.slice(0, pageSize).map(({ id }) => id);
    return { ids, nextCursor: rows.length > pageSize ? offset + pageSize : null };
  }

  private async describeClients(ids: number[]): Promise<ClientSummary[]> {
    if (ids.length === 0) return [];
    const totals = await this.db.query<TotalsRow>(buildTotalsSql(ids), ids);
    return this.db.read(async (em) => {
      const domains = await em.find(ClientDomain, { client: ids });
      return inOrderOf(ids, await em.find(Client, { id: ids })).map(({ id, name, renewOn }) => {
        const total = totals.find((row) => row.id === id);
        return {
          id,
          name,
          domains: domains.flatMap(({ client, domain }) => (client.id === id ? domain : [])).sort(),
          renewOn: renewOn ?? null,
          dealCount: Number(total?.count ?? 0),
          won: Number(total?.cents ?? 0) / 100,
        };
      });
    });
  }

  private async describeContacts(ids: number[]): Promise<ContactSummary[]> {
    return inOrderOf(ids, await this.db.read((em) => describeContacts(em, ids)));
  }
}

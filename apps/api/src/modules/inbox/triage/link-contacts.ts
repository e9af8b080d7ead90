// An upgrade or a flood leaves thousands of inquiries to link, so this reads and writes each table once for a whole batch.
import { toNameKey } from '@postern/contracts/clients';
import type { Database } from '../../../db/database';
import { insertAndAssignIds, insertRows } from '../../../db/insert-rows';
import { selectIn } from '../../../db/select-in';
import { placeholders } from '../../../db/sql';
import type { Tx } from '../../../db/tx';
import { Client, Contact } from '../store/contact.entity';
import type { FindCompanyDomain } from './company-domain';

/** Holds a participant of an inquiry. Only the lead has a company and a phone. */
export interface Person {
  readonly messageId: number;
  readonly emailKey: string;
  readonly name: string;
  readonly isLead: boolean | number;
  readonly hasClient: boolean | number;
  readonly company: string | null;
  phone: string | null;
}

interface ClientRow {
  id?: number;
  name: string;
  isKept?: boolean | number;
}

interface ContactRow extends ClientRow {
  isDetached?: boolean | number;
  phone: string | null;
  client: Pick<ClientRow, 'id'> | undefined;
}

async function loadClients(tx: Tx, domains: readonly string[]): Promise<Map<string, ClientRow>> {
  const sql =
    'select domain, id, name, is_kept as "isKept" from client_domain join client on id = client_id where domain';
  const rows = await selectIn<ClientRow & { domain: string }>(tx, sql, domains);
  return new Map(rows.map(({ domain, ...client }) => [domain, client]));
}

async function loadContacts(tx: Tx, keys: readonly string[]): Promise<Map<string, ContactRow>> {
  const sql = `select email_key as key, id, name, phone, client_id as "clientId", is_kept as "isKept", is_detached as "isDetached"
    from contact_address join contact on id = contact_id where email_key`;
  const rows = await selectIn<Omit<ContactRow, 'client'> & { key: string; clientId: number | null }>(
    tx,
    sql,
    keys,
  );
  return new Map(
    rows.map(({ key, clientId, ...row }) => [
      key,
      { ...row, client: clientId ? { id: clientId } : undefined },
    ]),
  );
}

/** Makes a contact of each person, and a client of each lead's company, unless it exists. It puts each inquiry under its client. */
export async function linkContacts(
  db: Database,
  tx: Tx,
  people: readonly Person[],
  findDomain: FindCompanyDomain,
): Promise<void> {
  const clients = await loadClients(
    tx,
    people.flatMap(({ emailKey }) => findDomain(emailKey) ?? []),
  );
  const contacts = await loadContacts(
    tx,
    people.map(({ emailKey }) => emailKey),
  );
  const stored = new Map(
    [...clients.values(), ...contacts.values()].map((row) => [row, JSON.stringify(row)]),
  );

  for (const { emailKey, name, isLead, hasClient, company, phone } of people) {
    const contact: ContactRow = contacts.get(emailKey) ?? { name, phone, client: undefined };
    contacts.set(emailKey, contact);
    // Anyone can type an address into the form, so what is known of a contact is never overwritten from there.
    contact.name ||= name;
    if (!contact.isKept) contact.phone ??= phone;
    if (isLead && !hasClient) contact.isDetached &&= false;
    const domain = findDomain(emailKey);
    if (!domain || contact.isDetached) continue;
    // Someone in Cc, such as a lawyer, does not make their own firm a client.
    if (isLead && !hasClient && !contact.client && !clients.has(domain))
      clients.set(domain, { name: domain });
    const client = clients.get(domain);
    if (client?.name === domain && !client.isKept && company) client.name = company;
    contact.client ??= client;
  }

  const newClients = [...clients].filter(([, client]) => !stored.has(client));
  await insertAndAssignIds(
    db,
    tx,
    'client',
    newClients.map(([, client]) => client),
    ({ name }) => ({ name, name_key: toNameKey(name) }),
  );
  await insertRows(
    tx,
    'client_domain',
    newClients.map(([domain, { id = null }]) => ({ domain, client_id: id })),
  );
  const newContacts = [...contacts].filter(([, contact]) => !stored.has(contact));
  await insertAndAssignIds(
    db,
    tx,
    'contact',
    newContacts.map(([, contact]) => contact),
    ({ name, phone, client }) => ({ name, name_key: toNameKey(name), phone, client_id: client?.id ?? null }),
  );
  await insertRows(
    tx,
    'contact_address',
    newContacts.map(([key, { id = null }]) => ({ email_key: key, contact_id: id })),
  );

  const hasChanged = (row: ClientRow): boolean => stored.has(row) && stored.get(row) !== JSON.stringify(row);
  for (const { id, name } of [...clients.values()].filter(hasChanged))
    await tx.nativeUpdate(Client, { id }, { name, nameKey: toNameKey(name) });
  for (const { id, name, phone, client, isDetached } of [...contacts.values()].filter(hasChanged))
    await tx.nativeUpdate(
      Contact,
      { id },
      { name, nameKey: toNameKey(name), phone, clientId: client?.id ?? null, isDetached: !!isDetached },
    );
  const ids = [
    0,
    ...people.filter(({ isLead, hasClient }) => isLead && !hasClient).map(({ messageId }) => messageId),
  ];
  await tx.execute(
    `update message set client_id = (select contact.client_id from contact_address join contact on contact.id = contact_id
       where contact_address.email_key = message.email_key) where id in (${placeholders(ids)})`,
    ids,
  );
}

import type { ContactSummary } from '@postern/contracts/clients';
import { placeholders } from '../../../db/sql';
import type { Tx } from '../../../db/tx';
import { Client, Contact, ContactAddress, MergedClient, type ClientRow } from '../store/contact.entity';
import { Message } from '../store/inbox.entity';
import { Participant } from '../store/thread.entity';

/** The id of a client that was merged gives the one that it went into. */
export async function findClient(tx: Tx, id: number | null | undefined): Promise<ClientRow | null> {
  if (!id) return null;
  const merged = await tx.findOne(MergedClient, { formerId: id });
  return tx.findOne(Client, { id: merged?.client.id ?? id });
}

export async function describeContacts(tx: Tx, ids: number[]): Promise<ContactSummary[]> {
  const contacts = await tx.find(Contact, { id: ids });
  const addresses = await tx.find(ContactAddress, { contact: ids });
  const clients = await tx.find(Client, { id: contacts.flatMap(({ clientId }) => clientId ?? []) });
  return contacts.map(({ id, name, phone, clientId }) => {
    const client = clients.find((each) => each.id === clientId);
    return {
      id,
      name,
      emails: addresses.flatMap(({ contact, emailKey }) => (contact.id === id ? emailKey : [])).sort(),
      phone: phone ?? null,
      client: client ? { id: client.id, name: client.name } : null,
    };
  });
}

/** Gives all of a person's addresses, in lower case. */
export async function listAddressesOf(tx: Tx, email: string): Promise<string[]> {
  const emailKey = email.toLowerCase();
  const known = await tx.findOne(ContactAddress, { emailKey });
  if (!known) return [emailKey];
  return (await tx.find(ContactAddress, { contact: known.contact })).map((address) => address.emailKey);
}

/** Gives a person another address, unless that is already someone's. */
export async function addAddress(tx: Tx, knownKey: string, newKey: string): Promise<void> {
  const known = await tx.findOne(ContactAddress, { emailKey: knownKey });
  if (known && !(await tx.count(ContactAddress, { emailKey: newKey })))
    await tx.insert(ContactAddress, { emailKey: newKey, contact: known.contact });
}

/** This holds for a row of `contact` who takes part in an inquiry. */
const hasInquirySql = `exists (
  select 1 from contact_address join participant using (email_key) join message on message.id = message_id
  where contact_id = contact.id and kind = 'enquiry' and spam_reason is null)`;

/** Takes one contact, or all of a client's, away from it. Someone who takes part in an inquiry stays known, and the rest are deleted. */
export async function removeContacts(tx: Tx, column: 'id' | 'client_id', id: number): Promise<void> {
  await tx.execute(`delete from contact where ${column} = ? and not ${hasInquirySql}`, [id]);
  await tx.execute(
    `update contact set client_id = null, is_detached = true, is_kept = false where ${column} = ?`,
    [id],
  );
}

/** Deletes those of the clients that have no inquiry, and nothing that was imported or entered by hand. */
export async function deleteUnusedClients(tx: Tx, clientIds: readonly number[]): Promise<void> {
  const ids = [0, ...clientIds];
  const unused = `select id from client where id in (${placeholders(ids)}) and not is_kept and renew_on is null
    and not exists (select 1 from message where client_id = client.id)
    and not exists (select 1 from client_note where client_id = client.id)
    and not exists (select 1 from contact where client_id = client.id and contact.is_kept)`;
  await tx.execute(`update contact set client_id = null where client_id in (${unused})`, ids);
  await tx.execute(`delete from client where id in (${unused})`, ids);
}

/** Runs `work`, and then deletes the contacts and clients of these messages that nothing needs any longer. */
export async function withContactCleanUp<Result>(
  tx: Tx,
  messageIds: number[],
  work: () => Promise<Result>,
): Promise<Result> {
  const participants = await tx.find(Participant, { message: messageIds }, { disableIdentityMap: true });
  const addresses = await tx.find(ContactAddress, { emailKey: participants.map(({ emailKey }) => emailKey) });
  const contacts = await tx.find(Contact, { id: addresses.map(({ contact }) => contact.id) });
  const messages = await tx.find(
    Message,
    { id: messageIds },
    { fields: ['clientId'], disableIdentityMap: true },
  );
  const clientIds = [...messages, ...contacts].flatMap(({ clientId }) => clientId ?? []);

  const result = await work();
  await tx.flush();
  const contactIds = [0, ...contacts.map(({ id }) => id)];
  await tx.execute(
    `delete from contact where id in (${placeholders(contactIds)}) and not is_kept and not ${hasInquirySql}`,
    contactIds,
  );
  await deleteUnusedClients(tx, clientIds);
  return result;
}

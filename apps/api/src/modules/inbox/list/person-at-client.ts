import { toNameKey } from '@postern/contracts/clients';
import { placeholders } from '../../../db/sql';
import type { Tx } from '../../../db/tx';
import { createDetailEraser, erasedText, toDetails } from '../message/strike';
import { deleteUnusedClients, describeContacts } from '../people/contacts';
import { Client, ClientNote, Contact, ContactAddress } from '../store/contact.entity';
import { Message } from '../store/inbox.entity';

/** Says what is held on one person apart from messages. */
export interface PersonAtClient {
  readonly contactIds: number[];
  /** These are their own client, and those of the inquiries in which they take part. */
  readonly clientIds: number[];
  /** Holds their addresses, names and phone numbers in lower case. */
  readonly details: string[];
}

export async function findAtClients(tx: Tx, keys: string[]): Promise<PersonAtClient> {
  const addresses = await tx.find(ContactAddress, { emailKey: keys });
  const contacts = await tx.find(Contact, { id: addresses.map(({ contact }) => contact.id) });
  const inInquiries = await tx.execute<{ name: string; phone: string | null; clientId: number | null }[]>(
    `select distinct name, case when participant.email_key = message.email_key then phone end as phone, client_id as "clientId"
     from participant join message on message.id = message_id where participant.email_key in (${placeholders(keys)}) and kind = 'enquiry'`,
    keys,
  );
  const all = [...contacts, ...inInquiries];
  return {
    contactIds: contacts.map(({ id }) => id),
    clientIds: all.flatMap(({ clientId }) => clientId ?? []),
    details: toDetails([...keys, ...all.flatMap(({ name, phone }) => [name, phone])]),
  };
}

/** Gives a person's contact, and the notes of their clients that name them. */
export async function exportAtClients(
  tx: Tx,
  { contactIds, clientIds, details }: PersonAtClient,
): Promise<{ contact: object | null; clientNotes: object[] }> {
  const [contact] = await describeContacts(tx, contactIds);
  const erase = createDetailEraser(details);
  const notes = await tx.find(ClientNote, { client: clientIds }, { orderBy: { id: 'asc' } });
  return {
    contact: contact
      ? {
          name: contact.name,
          emails: contact.emails,
          phone: contact.phone,
          client: contact.client?.name ?? null,
        }
      : null,
    clientNotes: notes.filter(({ text }) => erase(text) !== text).map(({ date, text }) => ({ date, text })),
  };
}

/** Takes a person's details out of their clients' notes. Someone who buys for themselves is also their client's name. */
export async function strikeAtClients(tx: Tx, { clientIds, details }: PersonAtClient): Promise<void> {
  const erase = createDetailEraser(details);
  for (const { id, text } of await tx.find(ClientNote, { client: clientIds }))
    if (erase(text) !== text) await tx.nativeUpdate(ClientNote, { id }, { text: erase(text) });
  const clients = await tx.find(Client, { id: clientIds });
  const ownClients = clients.filter(({ name }) => details.includes(name.toLowerCase()));
  for (const client of ownClients)
    Object.assign(client, { name: erasedText, nameKey: toNameKey(erasedText) });
}

/** A client that was only the person goes with them, unless someone else has a part in it. */
export async function deleteAtClients(tx: Tx, { contactIds, clientIds }: PersonAtClient): Promise<void> {
  await tx.nativeDelete(Contact, { id: contactIds });
  for (const { id } of await tx.find(Client, { id: clientIds, name: erasedText }))
    if (!(await tx.count(Contact, { clientId: id })) && !(await tx.count(Message, { clientId: id })))
      await tx.nativeDelete(Client, { id });
  await deleteUnusedClients(tx, clientIds);
}

import {
  emptyContact,
  joinList,
  splitList,
  toNameKey,
  type ContactEdit,
  type ContactFields,
  type NewContact,
} from '@postern/contracts/clients';
import type { Database } from '../../../db/database';
import type { Tx } from '../../../db/tx';
import { Refusal } from '../../../platform/errors';
import { byLabel, mergeEdit } from '../../../platform/merge-edit';
import type { MessageWriter } from '../message/message-writer.service';
import { deleteUnusedClients, removeContacts } from '../people/contacts';
import { Client, Contact, ContactAddress, type ContactRow } from '../store/contact.entity';
import { ImportKey } from '../store/import-key.entity';
import { requireClient } from './find-client';

const labels = { name: 'Name', emails: 'Email', phone: 'Phone' };

/** Finds who has an address. Someone at another client is refused, so that no typing error takes them away from it. */
async function findHolder(
  tx: Tx,
  emailKey: string,
  clientId: ContactRow['clientId'],
): Promise<ContactRow | undefined> {
  const holder = (await tx.findOne(ContactAddress, { emailKey }, { populate: ['contact'] }))?.contact;
  if (!holder?.clientId || holder.clientId === clientId) return holder;
  const client = await tx.findOne(Client, { id: holder.clientId });
  throw new Refusal('invalid', `${emailKey} is a contact of ${client?.name}. Remove them there first.`);
}

/** Whoever had one of the addresses is the same person, so their contact is joined to this one. */
async function save(tx: Tx, contact: ContactRow, { name, emails, phone }: ContactFields): Promise<void> {
  if (!name && !emails && !phone) throw new Refusal('invalid', emptyContact);
  Object.assign(contact, { name, phone, isKept: true });
  for (const emailKey of splitList(emails)) {
    const holder = await findHolder(tx, emailKey, contact.clientId);
    if (!holder) await tx.insert(ContactAddress, { emailKey, contact });
    if (!holder || holder.id === contact.id) continue;
    contact.name ||= holder.name;
    contact.phone ??= holder.phone;
    await tx.nativeUpdate(ContactAddress, { contact: holder }, { contact });
    await tx.nativeUpdate(ImportKey, { contact: holder }, { contact });
    await tx.nativeDelete(Contact, { id: holder.id });
  }
  contact.nameKey = toNameKey(contact.name);
}

/** Adds, corrects and removes contacts by hand. `ContactService` makes them from inquiries. */
export class ClientContactService {
  constructor(
    private readonly db: Database,
    private readonly writer: MessageWriter,
  ) {}

  /** Someone who is known already is updated, so a repeat adds nothing. */
  add({ clientId, name, emails, phone }: NewContact): Promise<void> {
    return this.db.write(async (tx) => {
      await this.writer.lock(tx);
      const client = await requireClient(tx, clientId);
      const [emailKey] = splitList(emails);
      const known = emailKey
        ? await findHolder(tx, emailKey, client.id)
        : await tx.findOne(Contact, { clientId: client.id, name, phone });
      const contact = known ?? tx.create(Contact, { name });
      Object.assign(contact, { clientId: client.id, isDetached: false });
      await tx.flush();
      await save(tx, contact, { name: name || contact.name, emails, phone: phone ?? contact.phone ?? null });
    });
  }

  edit({ id, seen, sent, ...mine }: ContactEdit): Promise<void> {
    return this.db.write(async (tx) => {
      await this.writer.lock(tx);
      const contact = await tx.findOne(Contact, { id });
      if (!contact)
        throw new Refusal('not-found', 'This contact does not exist. They may have been removed.');
      const keys = (await tx.find(ContactAddress, { contact })).map(({ emailKey }) => emailKey);
      const stored = { name: contact.name, emails: joinList(keys.sort()), phone: contact.phone ?? null };
      const next = mergeEdit('This contact', { mine, seen, sent }, stored, byLabel(labels));
      await tx.nativeDelete(ContactAddress, { contact, emailKey: { $nin: splitList(next.emails) } });
      await save(tx, contact, next);
    });
  }

  remove(id: number): Promise<void> {
    return this.db.write(async (tx) => {
      await this.writer.lock(tx);
      const contact = await tx.findOne(Contact, { id });
      await removeContacts(tx, 'id', id);
      await deleteUnusedClients(tx, [contact?.clientId ?? 0]);
    });
  }
}

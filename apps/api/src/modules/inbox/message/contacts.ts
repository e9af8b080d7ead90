import type { Tx } from '../../../db/tx';
import { Client, Contact, ContactAddress } from './contact.entity';
import { Message } from './inbox.entity';
import { Participant } from './thread.entity';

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

/** Runs `work`, and then deletes the contacts and clients of these messages that no inquiry has any longer. */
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
  const clientIds = new Set([...messages, ...contacts].flatMap(({ clientId }) => clientId ?? []));

  const result = await work();
  await tx.flush();
  for (const { id } of contacts) {
    const inUse = await tx.execute<unknown[]>(
      `select 1 from contact_address join participant using (email_key) join message on message.id = message_id
       where contact_id = ? and kind = 'enquiry' and spam_reason is null limit 1`,
      [id],
    );
    if (inUse.length === 0) await tx.nativeDelete(Contact, { id });
  }
  for (const clientId of clientIds) {
    if (await tx.count(Message, { clientId })) continue;
    await tx.nativeUpdate(Contact, { clientId }, { clientId: null });
    await tx.nativeDelete(Client, { id: clientId });
  }
  return result;
}

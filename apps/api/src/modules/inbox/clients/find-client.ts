import { toNameKey } from '@postern/contracts/clients';
import type { Tx } from '../../../db/tx';
import { Refusal } from '../../../platform/errors';
import { findClient } from '../people/contacts';
import { Client, type ClientRow } from '../store/contact.entity';

/** Matches the messages that count as a client's deals. */
export const isDeal = { kind: 'enquiry', spamReason: null } as const;

export async function requireClient(tx: Tx, id: number): Promise<ClientRow> {
  const client = await findClient(tx, id);
  if (!client) throw new Refusal('not-found', 'This client does not exist. It may have been deleted.');
  return client;
}

/** A name that a client has already gives that client, so a repeat adds nothing. */
export async function findOrAddClient(tx: Tx, name: string): Promise<ClientRow> {
  const nameKey = toNameKey(name);
  const known = await tx.findOne(Client, { nameKey }, { orderBy: { id: 'asc' } });
  const client = known ?? tx.create(Client, { name, nameKey });
  await tx.flush();
  return client;
}

import type { NamedAddress } from '@postern/contracts/addresses';
import { insertRows, type NamedRow } from '../../../db/insert-rows';
import type { Tx } from '../../../db/tx';
import type { MessageRow } from '../store/inbox.entity';
import { Participant, type ParticipantRow, type PartyRow } from '../store/thread.entity';
import type { Firm } from './firm.service';

/** Holds a mail's people. The first author has the address to answer at. */
export type People = Partial<Record<PartyRow['field'], readonly NamedAddress[]>>;

export function isPresent({ isRemoved, email }: ParticipantRow, firm: Firm): boolean {
  return !isRemoved && !firm.isColleague(email);
}

/** Lists a message's participants, without anyone who was removed or has since become a colleague. */
export async function listParticipants(tx: Tx, messageId: number, firm: Firm): Promise<ParticipantRow[]> {
  const rows = await tx.find(Participant, { message: messageId }, { orderBy: { id: 'asc' } });
  return rows.filter((row) => isPresent(row, firm));
}

/** Makes someone a participant, also if they were removed. The first name that is known for them stays. */
export async function addParticipant(
  tx: Tx,
  message: MessageRow,
  { name: givenName, address: email }: NamedAddress,
): Promise<ParticipantRow> {
  const emailKey = email.toLowerCase();
  const name = givenName.toLowerCase() === emailKey ? '' : givenName;
  const known = await tx.findOne(Participant, { message, emailKey });
  if (known && !known.isRemoved && (known.name || !name)) return known;
  const row = known ?? tx.create(Participant, { message, email, emailKey, name, isRemoved: false });
  Object.assign(row, { isRemoved: false, name: row.name || name });
  message.needsContacts = true;
  await tx.flush();
  return row;
}

export function toParticipantRow(message_id: number, { name, address }: NamedAddress): NamedRow {
  return { message_id, email: address, email_key: address.toLowerCase(), name: name === address ? '' : name };
}

/** A form's sender waits for this, so it is a single statement. */
export function addFirstParticipant(tx: Tx, messageId: number, person: NamedAddress): Promise<void> {
  return insertRows(tx, 'participant', [toParticipantRow(messageId, person)]);
}

export function listEmails(parties: readonly PartyRow[], ...fields: PartyRow['field'][]): string[] {
  return parties.filter(({ field }) => fields.includes(field)).map(({ email }) => email);
}

/** Lists a mail's people in the order of From, To and Cc. Someone who is in both To and Cc is listed once. */
export function listParties(people: People): Pick<PartyRow, 'field' | 'email' | 'emailKey' | 'name'>[] {
  const parties = (['from', 'to', 'cc'] as const).flatMap((field) =>
    (people[field] ?? []).map(({ name, address }) => ({
      field,
      name,
      email: address,
      emailKey: address.toLowerCase(),
    })),
  );
  const roleOf = ({ field, emailKey }: (typeof parties)[number]): string => `${field === 'from'} ${emailKey}`;
  return parties.filter(
    (party, index) => parties.findIndex((other) => roleOf(other) === roleOf(party)) === index,
  );
}

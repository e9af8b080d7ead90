import { placeholders } from '../../../db/sql';
import type { Tx } from '../../../db/tx';
import type { Firm } from '../people/firm.service';
import { isPresent } from '../people/participants';
import type { MessageRow } from '../store/inbox.entity';
import {
  Participant,
  Party,
  ThreadEntry,
  type ParticipantRow,
  type ThreadEntryRow,
} from '../store/thread.entity';

/** Says what part one person has in one thread. */
export interface PersonInThread {
  readonly isLead: boolean;
  readonly wroteOpening: boolean;
  readonly written: readonly ThreadEntryRow[];
  /** These are the firm's mails to them. */
  readonly received: readonly ThreadEntryRow[];
  /** These are the ones among `received` that nobody else outside the firm got. */
  readonly receivedAlone: readonly ThreadEntryRow[];
  /** The first message is a mail of the firm's to them alone, as one in Other can be. */
  readonly receivedOpeningAlone: boolean;
  /** Holds their addresses in lower case, with the other one of a first mail that gave two. */
  readonly keys: readonly string[];
  readonly participants: readonly ParticipantRow[];
  /** These people stay in the thread without them. Those who have written come first. */
  readonly others: readonly { readonly name: string; readonly email: string | null }[];
}

/** Finds the messages in which any of these addresses, in lower case, has a part. */
export async function findThreadIds(tx: Tx, keys: readonly string[]): Promise<number[]> {
  const list = placeholders(keys);
  const rows = await tx.execute<{ id: number }[]>(
    `select id from message where email_key in (${list})
     union select message_id from participant where email_key in (${list})
     union select message_id from party where email_key in (${list}) order by 1`,
    [...keys, ...keys, ...keys],
  );
  return rows.map(({ id }) => id);
}

export async function findPerson(
  tx: Tx,
  message: MessageRow,
  addresses: readonly string[],
  firm: Firm,
): Promise<PersonInThread> {
  const entries = await tx.find(ThreadEntry, { message }, { orderBy: { date: 'asc', id: 'asc' } });
  const parties = await tx.find(Party, { message });
  const participants = await tx.find(Participant, { message }, { orderBy: { id: 'asc' } });
  const listKeys = (entryId: number | null, isAuthor: boolean): string[] =>
    parties
      .filter((party) => (party.entryId ?? null) === entryId && (party.field === 'from') === isAuthor)
      .map(({ emailKey }) => emailKey);

  const openingAuthors = listKeys(null, true).length > 0 ? listKeys(null, true) : [message.emailKey ?? ''];
  const wroteOpening = openingAuthors.some((key) => addresses.includes(key));
  // A second address that has written nothing without them is only where they ask for answers.
  const authorLists = entries.map(({ id }) => listKeys(id, true));
  const aliases = openingAuthors.filter((key) =>
    authorLists.every((list) => !list.includes(key) || list.some((other) => addresses.includes(other))),
  );
  const keys = [...new Set([...addresses, ...(wroteOpening ? aliases : [])])];
  const isTheirs = (key: string | null | undefined): boolean => keys.includes(key ?? '');
  const isLead = isTheirs(message.emailKey);

  const incoming = entries.filter(({ direction }) => direction !== 'out');
  const written = incoming.filter(({ id, name, address }) =>
    name || address ? listKeys(id, true).some(isTheirs) : isLead,
  );
  const listOutside = (id: number | null): string[] =>
    listKeys(id, false).filter((key) => isTheirs(key) || !firm.isColleague(key));
  const isFromFirm = (id: number | null): boolean => listKeys(id, true).some((key) => firm.isColleague(key));
  // An answer at a private page has no recipients, and is the lead's.
  const received = entries
    .filter(({ id, direction }) => direction === 'out' || (direction === 'note' && isFromFirm(id)))
    .filter(({ id, isOnPage }) => (isOnPage ? isLead : listOutside(id).some(isTheirs)));

  const authors = [
    ...(wroteOpening || message.isOpeningDeleted
      ? []
      : [{ name: message.heading, address: openingAuthors[0] || null }]),
    ...incoming.filter(
      (entry) =>
        entry.direction === 'in' &&
        !entry.isAutomatic &&
        !written.includes(entry) &&
        (entry.name || entry.address) &&
        // Release 0.2.0 stored mail from the firm's own mailboxes as incoming.
        !firm.isColleague(entry.address ?? ''),
    ),
  ];
  const present = participants.filter((person) => !isTheirs(person.emailKey) && isPresent(person, firm));
  return {
    isLead,
    wroteOpening,
    written,
    received,
    receivedAlone: received.filter(({ id }) => listOutside(id).every(isTheirs)),
    receivedOpeningAlone:
      isFromFirm(null) && listOutside(null).some(isTheirs) && listOutside(null).every(isTheirs),
    keys,
    participants: participants.filter(({ emailKey }) => isTheirs(emailKey)),
    others: [
      ...authors.map(({ name, address }) => {
        const known = participants.find(({ emailKey }) => emailKey === address?.toLowerCase());
        return { name: known?.name || (known ? '' : (name ?? '')), email: known?.email ?? address ?? null };
      }),
      ...present,
      ...(isLead || !message.email ? [] : [{ name: message.heading, email: message.email }]),
    ],
  };
}

import type { Database } from '../../db/database';
import { SearchIndex } from '../../db/search-index';
import type { Tx } from '../../db/tx';
import { MessageEntry, type MessageRow } from './inbox.entity';

export function openSearchIndex(db: Database): SearchIndex {
  return new SearchIndex(db, 'message_search');
}

/** Lists a number's digits in full, without the first group, and without the first two (country and area code). */
function listPhoneVariants(phone: MessageRow['phone']): string[] {
  const digitGroups = phone?.match(/\d+/g) ?? [];
  return [0, 1, 2].map((skipped) => digitGroups.slice(skipped).join(''));
}

function listSearchableTexts(row: MessageRow): string[] {
  const { heading, email, company, phone, service, location, lostReason, body } = row;
  const texts = [
    heading,
    email,
    company,
    phone,
    ...listPhoneVariants(phone),
    service,
    location,
    lostReason,
    body,
  ];
  return texts.map((text) => text ?? '');
}

export function indexNewMessage(db: Database, tx: Tx, row: MessageRow): Promise<void> {
  return openSearchIndex(db).add(tx, row.id, listSearchableTexts(row));
}

/** Replaces a message's search terms. Its notes and its lost reason are searchable, and both can change. */
export async function reindexMessage(db: Database, tx: Tx, row: MessageRow): Promise<void> {
  await tx.flush();
  const notes = await tx.find(MessageEntry, { message: row, isNote: true });
  const index = openSearchIndex(db);
  await index.remove(tx, [row.id]);
  await index.add(tx, row.id, [...listSearchableTexts(row), ...notes.map(({ text }) => text)]);
}

import { isClosed } from '@postern/contracts/workflow';
import type { Database } from '../../db/database';
import type { Tx } from '../../db/tx';
import { SearchIndex } from '../../db/search-index';
import { sha256 } from '../../platform/secrets';
import { Message, MessageEntry, type MessageRow } from './inbox.entity';

export type NewMessage = Pick<MessageRow, 'kind' | 'date' | 'heading' | 'body' | 'status'> &
  Partial<MessageRow>;

export function openSearchIndex(db: Database): SearchIndex {
  return new SearchIndex(db, 'message_search');
}

/** Taken by whatever changes or removes a stored message, so that nothing is written about one that is going. */
export function lockMessages(db: Database, tx: Tx): Promise<void> {
  return db.lock(tx, 'messages');
}

/** Case and spacing aside, so that a flood cannot vary them. */
export function hashBody(body: string): string {
  return sha256(body.toLowerCase().replace(/\s+/g, ' ')).slice(0, 32);
}

/** Where a message belongs. An open, urgent report outranks the rest. */
export function chooseFolderAndRank(
  message: Pick<MessageRow, 'status' | 'spamReason' | 'isUrgent'>,
): Pick<MessageRow, 'folder' | 'rank'> {
  const folder = message.spamReason ? 'spam' : isClosed(message.status) ? 'closed' : 'open';
  return { folder, rank: folder === 'open' && message.isUrgent ? 1 : 0 };
}

function searchableText(row: MessageRow): string[] {
  const { heading, email, company, phone, service, location, lostReason, body } = row;
  // A number is also found without its spaces and brackets, and without its country or area code.
  const groups = phone?.match(/\d+/g) ?? [];
  const numbers = [0, 1, 2].map((skipped) => groups.slice(skipped).join(''));
  return [heading, email, company, phone, ...numbers, service, location, lostReason, body].map(
    (text) => text ?? '',
  );
}

export async function insertMessage(db: Database, tx: Tx, fields: NewMessage): Promise<MessageRow> {
  const message = {
    byPhone: false,
    isUrgent: false,
    isRead: false,
    wasReminded: false,
    wasQualified: false,
    spamReason: null,
    ...fields,
  };
  const derived = {
    ...chooseFolderAndRank(message),
    emailKey: fields.email?.toLowerCase(),
    bodyHash: hashBody(fields.body),
  };
  const row = tx.create(Message, { ...message, ...derived });
  await tx.flush();
  await openSearchIndex(db).add(tx, row.id, searchableText(row));
  return row;
}

/** After its notes or its reason have changed. */
export async function reindexMessage(db: Database, tx: Tx, row: MessageRow): Promise<void> {
  await tx.flush();
  const notes = await tx.find(MessageEntry, { message: row, isNote: true });
  const index = openSearchIndex(db);
  await index.remove(tx, [row.id]);
  await index.add(tx, row.id, [...searchableText(row), ...notes.map(({ text }) => text)]);
}

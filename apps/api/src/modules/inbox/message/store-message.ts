import type { Database } from '../../../db/database';
import type { Tx } from '../../../db/tx';
import { sha256 } from '../../../platform/secrets';
import { deriveStanding } from '../store/standing';
import { Message, type MessageRow } from '../store/inbox.entity';
import { openSearchIndex } from '../store/search-index';

export type NewMessage = Pick<MessageRow, 'kind' | 'date' | 'heading' | 'body' | 'status'> &
  Partial<MessageRow>;

/** The hash ignores letter case and spacing, so that a spammer cannot hide a repeated text by varying them. */
export function hashBody(body: string): string {
  return sha256(body.toLowerCase().replace(/\s+/g, ' ')).slice(0, 32);
}

/** Stores a new message with its derived columns, and queues it for the search index. */
export async function insertMessage(db: Database, tx: Tx, fields: NewMessage): Promise<MessageRow> {
  const message = {
    byPhone: false,
    isUrgent: false,
    isSealed: false,
    isRead: false,
    wasReminded: false,
    wasQualified: false,
    spamReason: null,
    turn: 'us' as const,
    needsContacts: fields.kind === 'enquiry' && !fields.spamReason,
    ...fields,
    activeAt: fields.date.getTime(),
  };
  const row = tx.create(Message, {
    ...message,
    ...deriveStanding(message),
    emailKey: fields.email?.toLowerCase(),
    bodyHash: hashBody(fields.body),
  });
  // The row has no id until it is flushed, and the search index needs one.
  await tx.flush();
  await openSearchIndex(db).enqueue(tx, row.id);
  return row;
}

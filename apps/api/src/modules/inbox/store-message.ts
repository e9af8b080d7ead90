import type { Database } from '../../db/database';
import type { Tx } from '../../db/tx';
import { sha256 } from '../../platform/secrets';
import type { FileFacts } from '../files/file.service';
import { chooseFolderAndRank } from './folder';
import { Message, type MessageRow } from './inbox.entity';
import { openSearchIndex } from './search-index';

export type NewMessage = Pick<MessageRow, 'kind' | 'date' | 'heading' | 'body' | 'status'> &
  Partial<MessageRow>;

/**
 * Every transaction that changes or deletes a stored message takes this lock first. Otherwise a note or a
 * reminder could be written for a message that another transaction is deleting.
 */
export function lockMessages(db: Database, tx: Tx): Promise<void> {
  return db.lock(tx, 'messages');
}

/** The hash ignores letter case and spacing, so that a spammer cannot hide a repeated text by varying them. */
export function hashBody(body: string): string {
  return sha256(body.toLowerCase().replace(/\s+/g, ' ')).slice(0, 32);
}

/** Identifies what was sent twice with one idempotency key. Without a key, nothing counts as a repeat. */
export function toFingerprint(idempotencyKey: string | undefined, content: unknown): string | null {
  return idempotencyKey ? sha256(JSON.stringify([idempotencyKey, content])) : null;
}

/** A fingerprint that starts with this is deleted after a day. */
export const forOneDay = 'day ';

/** Gives what a fingerprint holds of a message's files. */
export function describeFiles(files: readonly Pick<FileFacts, 'name' | 'hash'>[]): string[] {
  return files.flatMap(({ name, hash }) => [name, hash]);
}

export async function findRepeat(
  db: Database,
  tx: Tx,
  fingerprint: string | null,
): Promise<MessageRow | null> {
  if (!fingerprint) return null;
  // The lock makes a simultaneous duplicate wait until the first is stored, so that it finds that row.
  await db.lock(tx, fingerprint);
  return tx.findOne(Message, { fingerprint });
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
    ...fields,
  };
  const row = tx.create(Message, {
    ...message,
    ...chooseFolderAndRank(message),
    emailKey: fields.email?.toLowerCase(),
    bodyHash: hashBody(fields.body),
  });
  // The row has no id until it is flushed, and the search index needs one.
  await tx.flush();
  await openSearchIndex(db).enqueue(tx, row.id);
  return row;
}

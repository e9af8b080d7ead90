import type { Database } from '../../../db/database';
import type { Tx } from '../../../db/tx';
import { sha256 } from '../../../platform/secrets';
import type { FileFacts } from '../../files/file.service';
import { Message, type MessageRow } from '../store/inbox.entity';
import { ThreadEntry } from '../store/thread.entity';

/**
 * Identifies what was sent twice with one idempotency key. Without a key, nothing counts as a repeat. Each file adds a mark
 * after the text's hash, so that a repeat is recognized even if a reload has cost the sender their files.
 */
export function toFingerprint(
  idempotencyKey: string | undefined,
  content: unknown,
  files: readonly Pick<FileFacts, 'name' | 'hash'>[] = [],
): string | null {
  if (!idempotencyKey) return null;
  const hashOf = (...more: string[]): string => sha256(JSON.stringify([idempotencyKey, content, ...more]));
  return [hashOf(), ...files.map(({ name, hash }) => hashOf(name, hash).slice(0, 16))].join(':');
}

/** A fingerprint that starts with this is deleted after a day. */
export const expiringPrefix = 'day ';

function parseFingerprint(fingerprint: string): { textHash: string; fileMarks: string[] } {
  const [textHash = '', ...fileMarks] = fingerprint.split(':');
  return { textHash, fileMarks };
}

/** Matches the same text with any files. Unlike LIKE, a range uses the index on both databases. */
function matchText(fingerprint: string): { $gte: string; $lt: string } {
  const { textHash } = parseFingerprint(fingerprint);
  return { $gte: textHash, $lt: `${textHash}:z` };
}

/** Finds the message that has the same key and text, whatever its files. */
export async function findRepeat(
  db: Database,
  tx: Tx,
  fingerprint: string | null,
): Promise<MessageRow | null> {
  if (!fingerprint) return null;
  // The lock makes a simultaneous duplicate wait until the first is stored, so that it finds that row.
  await db.lock(tx, parseFingerprint(fingerprint).textHash);
  return tx.findOne(Message, { fingerprint: matchText(fingerprint) });
}

/** Says whether the thread has an entry with the same key and text, and with every one of the files. */
export async function hasRepeatedEntry(
  tx: Tx,
  message: MessageRow,
  fingerprint: string | null | undefined,
): Promise<boolean> {
  if (!fingerprint) return false;
  const { fileMarks } = parseFingerprint(fingerprint);
  const entries = await tx.find(ThreadEntry, { message, fingerprint: matchText(fingerprint) });
  return entries.some((entry) => fileMarks.every((mark) => entry.fingerprint?.includes(`:${mark}`)));
}

/** Gives those of a repeat's files that the first message lacks. `fingerprint` must have been made from `files`. */
export function findLateFiles<File>(first: MessageRow, fingerprint: string, files: readonly File[]): File[] {
  const { fileMarks } = parseFingerprint(fingerprint);
  return files.filter((_file, index) => !first.fingerprint?.includes(`:${fileMarks[index]}`));
}

/** An index entry has a limited size, so a fingerprint keeps only its newest marks. */
const maxFileMarks = 50;

export function markLateFiles(first: MessageRow, fingerprint: string): void {
  const { textHash, fileMarks } = parseFingerprint(fingerprint);
  const marks = new Set([...parseFingerprint(first.fingerprint ?? '').fileMarks, ...fileMarks]);
  first.fingerprint = [textHash, ...[...marks].slice(-maxFileMarks)].join(':');
}

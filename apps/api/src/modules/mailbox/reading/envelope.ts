import { sha256 } from '../../../platform/secrets';
import type { Listing } from '../imap-folder';
import { toLine, toPeople } from './headers';

export interface Envelope {
  readonly uid: number;
  readonly fingerprint: string;
  readonly size: number;
  /** This is when the mail reached the mail server. */
  readonly date: Date;
  /** The address and the subject only name a mail that cannot be read. The address may be empty. */
  readonly address: string;
  readonly subject: string;
}

export function toEnvelope({ uid, size = 0, internalDate, envelope = {} }: Listing, now: Date): Envelope {
  const { messageId, from = [], subject, date } = envelope;
  const arrivedAt = new Date(internalDate ?? now);
  // A mail that is delivered twice, or moved, differs in its size but in none of these.
  const identity = [messageId || size, from[0]?.address, subject, date];
  return {
    uid,
    size,
    fingerprint: sha256(JSON.stringify(identity)).slice(0, 32),
    date: arrivedAt < now ? arrivedAt : now,
    address: toPeople(from)[0]?.address ?? '',
    // A word this long may be the token of a secret link.
    subject: toLine((subject ?? '').replace(/[\w%-]{40,}/g, '…')),
  };
}

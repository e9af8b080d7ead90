import { dayMs } from '@postern/contracts/days';
import { later } from '../../platform/clock';
import type { Tx } from '../../db/tx';
import { hashBody, type NewMessage } from './store-message';
import { Message } from './inbox.entity';

export interface SpamSignals {
  readonly website?: unknown;
  readonly elapsedMs?: number | null;
}

const hastyMs = 3000;
const repeatsAllowed = 3;

/** Why a message looks like spam, if it does. A lead that is missed costs more than spam that is read. */
export async function findSpamReason(
  tx: Tx,
  { body, date }: NewMessage,
  { website, elapsedMs }: SpamSignals,
): Promise<string | null> {
  if (typeof website === 'string' ? website.trim() : website)
    return 'A field that people cannot see was filled in.';
  // Autofill and a pasted message are quick too, so haste alone is not enough.
  if ((elapsedMs ?? hastyMs) < hastyMs && /https?:\/\/|www\./i.test(body)) {
    return `It holds a link, and was sent within ${hastyMs / 1000} seconds of the page loading.`;
  }
  const sameText = { bodyHash: hashBody(body), date: { $gt: later(date, -dayMs) } };
  const earlier = await tx.find(Message, sameText, { fields: ['id'], limit: repeatsAllowed });
  return earlier.length < repeatsAllowed
    ? null
    : `The same text had already come ${repeatsAllowed} times within a day.`;
}

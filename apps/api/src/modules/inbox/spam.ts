import { dayMs } from '@postern/contracts/days';
import type { Tx } from '../../db/tx';
import { addMilliseconds } from '../../platform/clock';
import { Message } from './inbox.entity';
import { hashBody, type NewMessage } from './store-message';

export interface SpamSignals {
  /** The honeypot: a form field that people cannot see, and that bots tend to fill in. */
  readonly website?: unknown;
  /** The time from the page's load until the form was submitted. */
  readonly elapsedMs?: number | null;
}

const tooFastMs = 3000;
const maxCopiesPerDay = 3;

/**
 * Returns the reason why a message looks like spam, or null. The rules are lenient, because missing a real lead
 * costs more than reading some spam.
 */
export async function findSpamReason(
  tx: Tx,
  { body, date }: NewMessage,
  { website, elapsedMs }: SpamSignals,
): Promise<string | null> {
  const isHoneypotFilled = Boolean(typeof website === 'string' ? website.trim() : website);
  if (isHoneypotFilled) return 'A field that people cannot see was filled in.';

  // A person who uses autofill and pastes a message is fast too, so speed counts only together with a link.
  const isTooFast = typeof elapsedMs === 'number' && elapsedMs < tooFastMs;
  const hasLink = /https?:\/\/|www\./i.test(body);
  if (isTooFast && hasLink) {
    return `It holds a link, and was sent within ${tooFastMs / 1000} seconds of the page loading.`;
  }

  const sameText = { bodyHash: hashBody(body), date: { $gt: addMilliseconds(date, -dayMs) } };
  const copies = await tx.find(Message, sameText, { fields: ['id'], limit: maxCopiesPerDay });
  if (copies.length >= maxCopiesPerDay)
    return `The same text had already come ${maxCopiesPerDay} times within a day.`;
  return null;
}

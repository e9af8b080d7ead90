import type { Tx } from '../../../db/tx';
import { addMilliseconds } from '../../../platform/clock';
import type { NewMessage } from '../message/store-message';
import { Message, type MessageRow } from '../store/inbox.entity';

const hourMs = 60 * 60_000;

/** Up to this rate, every message gets a notification of its own. */
const noticesPerHour = 20;
/** Up to this rate, a message that stands out from the rush still does. */
const maxNoticesPerHour = 60;

interface Signs {
  readonly hasLookalike: boolean;
  readonly hasClientSentOthers: () => Promise<boolean>;
}

/** Decides whether a new message that is not spam gets a notification of its own, or waits for the digest. */
export async function chooseNotice(
  tx: Tx,
  { date, email, isUrgent }: NewMessage,
  { hasLookalike, hasClientSentOthers }: Signs,
): Promise<MessageRow['notice']> {
  const pastHour = { $gt: addMilliseconds(date, -hourMs), $lte: date };
  const notified = await tx.find(
    Message,
    { notice: 'own', date: pastHour },
    { fields: ['emailKey', 'isUrgent'], limit: maxNoticesPerHour },
  );
  if (notified.length < noticesPerHour) return 'own';
  if (notified.length === maxNoticesPerHour) return 'awaits-digest';
  // A researcher's urgent report must not wait because of their many lesser ones.
  if (isUrgent && !notified.some((other) => other.isUrgent)) return 'own';

  const isKnownSender = notified.some(({ emailKey }) => emailKey === email?.toLowerCase());
  const isPartOfRush = hasLookalike || isKnownSender || (await hasClientSentOthers());
  return isPartOfRush ? 'awaits-digest' : 'own';
}

import { system } from '../../../platform/actor';
import { formatReminderLabel } from '../message/notifications';
import { OpenMessage } from '../message/open-message';
import { findLastMail, updateTurn } from '../people/turn';
import { Party } from '../store/thread.entity';
import { findFirstReply } from './first-reply';

/** Says what has just happened to a lead's replies. */
interface Occasion {
  /** This is who moves the lead to replied, even if they have left since. */
  readonly authorId?: number | null;
  readonly hasJustSent?: boolean;
  /** Some replies may have gone to this message. */
  readonly splitOffId?: number;
}

async function move(
  { context, tx, row }: OpenMessage,
  to: 'new' | 'replied',
  personId: number | null,
): Promise<void> {
  const event = { type: 'moved', from: row.status, to } as const;
  row.status = to;
  await new OpenMessage(context, tx, row, { ...system, id: personId }).record(event);
  await context.outbox.dismissUndelivered(tx, { messageId: row.id, label: formatReminderLabel(row.id) });
}

/** A lead counts as answered only while one of its own people has a reply. */
export async function settleLead(
  opened: OpenMessage,
  { authorId = null, hasJustSent, splitOffId = 0 }: Occasion,
): Promise<void> {
  const { tx, row } = opened;
  await updateTurn(tx, row);
  if (row.kind !== 'enquiry') return;
  const reachedAt = await findFirstReply(tx, row);
  const { firstReplyAt: countedAt } = row;
  const $or = [{ message: row.id, state: { $ne: 'sent' as const } }, { message: splitOffId }];
  const wasTakenBack = !!countedAt && (await tx.count(Party, { sentAt: countedAt, $or })) > 0;
  if (reachedAt) {
    if (!countedAt || wasTakenBack || reachedAt < countedAt) row.firstReplyAt = reachedAt;
    // A lead that someone has moved back to New stays there until its next reply.
    const isNextReply = hasJustSent && (await findLastMail(tx, row.id))?.direction === 'out';
    if (row.status === 'new' && (!countedAt || isNextReply)) await move(opened, 'replied', authorId);
  } else if (wasTakenBack && !row.wasQualified) {
    Object.assign(row, { firstReplyAt: null, wasReminded: false });
    if (row.status === 'replied') await move(opened, 'new', null);
  }
}

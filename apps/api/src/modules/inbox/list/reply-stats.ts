import { dayMs } from '@postern/contracts/days';
import type { InboxSummary } from '@postern/contracts/inbox';
import { replyWithinMs } from '@postern/contracts/workflow';
import type { Tx } from '../../../db/tx';
import { addMilliseconds } from '../../../platform/clock';
import { Message } from '../store/inbox.entity';

export type ReplyStats = Pick<InboxSummary, 'medianReplyMs' | 'judged' | 'answeredInTime'>;

const sampleDays = 90;
/** Every open admin page asks for the recent figures again and again, so they cover only the latest enquiries. */
const maxSampleSize = 200;

function computeMedian(values: readonly number[]): number | null {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  const low = sorted[Math.floor(middle)];
  const high = sorted[Math.ceil(middle)];
  return low === undefined || high === undefined ? null : (low + high) / 2;
}

/**
 * Measures how quickly enquiries, apart from phone calls, were answered. An unanswered enquiry counts as late
 * once its deadline has passed, and is left out until then.
 * @param received every enquiry of this period counts. Without it, the latest do.
 */
export async function computeReplyStats(
  em: Tx,
  now: Date,
  received?: { $gte: Date; $lt: Date },
): Promise<ReplyStats> {
  const enquiries = await em.find(
    Message,
    {
      kind: 'enquiry',
      byPhone: false,
      isTimed: true,
      // An old deal that was typed in and moved to Won would count as answered within a minute.
      arrivedAt: null,
      spamReason: null,
      date: received ?? { $gte: addMilliseconds(now, 1 - sampleDays * dayMs) },
      $or: [{ firstReplyAt: { $ne: null } }, { date: { $lt: addMilliseconds(now, -replyWithinMs) } }],
    },
    {
      fields: ['date', 'firstReplyAt'],
      orderBy: { date: 'desc' },
      limit: received ? undefined : maxSampleSize,
    },
  );
  const replyTimesMs = enquiries.flatMap(({ date, firstReplyAt }) =>
    firstReplyAt ? firstReplyAt.getTime() - date.getTime() : [],
  );
  return {
    medianReplyMs: computeMedian(replyTimesMs),
    judged: enquiries.length,
    answeredInTime: replyTimesMs.filter((replyMs) => replyMs <= replyWithinMs).length,
  };
}

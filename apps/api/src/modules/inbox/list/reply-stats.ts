import { dayMs } from '@postern/contracts/days';
import type { InboxSummary } from '@postern/contracts/inbox';
import { replyWithinMs } from '@postern/contracts/workflow';
import type { Tx } from '../../../db/tx';
import { addMilliseconds } from '../../../platform/clock';
import { Message } from '../message/inbox.entity';

export type ReplyStats = Pick<InboxSummary, 'medianReplyMs' | 'judged' | 'answeredInTime'>;

const sampleDays = 90;
const maxSampleSize = 200;

function computeMedian(values: readonly number[]): number | null {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  const low = sorted[Math.floor(middle)];
  const high = sorted[Math.ceil(middle)];
  return low === undefined || high === undefined ? null : (low + high) / 2;
}

/**
 * Measures how quickly recent enquiries, apart from phone calls, were answered. An unanswered enquiry counts as late
 * once its deadline has passed, and is left out until then.
 */
export async function computeReplyStats(
  em: Tx,
  now: Date,
  received: { $gte: Date; $lt?: Date } = { $gte: addMilliseconds(now, 1 - sampleDays * dayMs) },
): Promise<ReplyStats> {
  const enquiries = await em.find(
    Message,
    {
      kind: 'enquiry',
      byPhone: false,
      spamReason: null,
      date: received,
    },
    { fields: ['date', 'firstReplyAt'], orderBy: { date: 'desc' }, limit: maxSampleSize },
  );
  const replyTimesMs: number[] = [];
  let overdueCount = 0;
  for (const { date, firstReplyAt } of enquiries) {
    if (firstReplyAt) replyTimesMs.push(firstReplyAt.getTime() - date.getTime());
    else if (addMilliseconds(date, replyWithinMs) < now) overdueCount += 1;
  }
  return {
    medianReplyMs: computeMedian(replyTimesMs),
    judged: replyTimesMs.length + overdueCount,
    answeredInTime: replyTimesMs.filter((replyMs) => replyMs <= replyWithinMs).length,
  };
}

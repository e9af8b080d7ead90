import type { InboxSummary } from '@postern/contracts/inbox';
import { replyWithinMs } from '@postern/contracts/workflow';
import { later } from '../../platform/clock';
import type { Tx } from '../../db/tx';
import { Message } from './inbox.entity';

const sample = { days: 90, atMost: 200 };

function median(values: readonly number[]): number | null {
  const sorted = values.toSorted((a, b) => a - b);
  const [low, high] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  return low === undefined || high === undefined ? null : (low + high) / 2;
}

/** How well the promise is kept, over recent enquiries from the form. One that still has time is not yet judged. */
export async function computeReplyStats(
  em: Tx,
  now: Date,
): Promise<Pick<InboxSummary, 'medianReplyMs' | 'judged' | 'answeredInTime'>> {
  const recent = await em.find(
    Message,
    {
      kind: 'enquiry',
      byPhone: false,
      spamReason: null,
      date: { $gt: later(now, -sample.days * 24 * 60 * 60_000) },
    },
    { fields: ['date', 'firstReplyAt'], orderBy: { date: 'desc' }, limit: sample.atMost },
  );
  const waits = recent.flatMap(({ date, firstReplyAt }) =>
    firstReplyAt ? firstReplyAt.getTime() - date.getTime() : [],
  );
  const missed = recent.filter(({ date, firstReplyAt }) => !firstReplyAt && later(date, replyWithinMs) < now);
  return {
    medianReplyMs: median(waits),
    judged: waits.length + missed.length,
    answeredInTime: waits.filter((wait) => wait <= replyWithinMs).length,
  };
}

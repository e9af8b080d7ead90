import { dayMs } from '@postern/contracts/days';
import { keepOtherForDays } from '@postern/contracts/routing';
import { isClosed } from '@postern/contracts/workflow';
import { addMilliseconds } from '../../../platform/clock';
import type { MessageRow } from './inbox.entity';

/** Derives the two columns by which the list filters and sorts. An open, urgent report gets the higher rank. */
export function chooseFolderAndRank(
  message: Pick<MessageRow, 'kind' | 'status' | 'spamReason' | 'isUrgent'>,
): Pick<MessageRow, 'folder' | 'rank'> {
  if (message.kind === 'other') return { folder: 'other', rank: 0 };
  if (message.spamReason) return { folder: 'spam', rank: 0 };
  if (isClosed(message.status)) return { folder: 'closed', rank: 0 };
  return { folder: 'open', rank: message.isUrgent ? 1 : 0 };
}

/** Gives the time at which a mail that goes to Other now is deleted. */
export function findExpiry(now: Date): Date {
  return addMilliseconds(now, keepOtherForDays * dayMs);
}

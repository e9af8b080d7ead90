import { isClosed } from '@postern/contracts/workflow';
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

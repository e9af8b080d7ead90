import { dollars, type MessageChange } from '@postern/contracts/inbox';
import { statusesOf, type Status } from '@postern/contracts/workflow';
import { later } from '../../platform/clock';
import { Refusal } from '../../platform/errors';
import { chooseFolderAndRank } from './folder';
import type { MessageRow } from './inbox.entity';

/** Each rule changes the row, and yields a line for its history. */
type History = Generator<string>;

/** Going back to new this soon undoes a slip. Later, it is the slip, and the time of the reply stays. */
const undoMs = 10 * 60_000;

/** Any step is allowed, backward too: a lead can be lost at once, and a slip must be undoable. */
function* changeStatus(row: MessageRow, status: Status | undefined, now: Date): History {
  if (status === undefined || status === row.status) return;
  if (!statusesOf[row.kind].includes(status)) {
    throw new Refusal('invalid', `The status must be one of: ${statusesOf[row.kind].join(', ')}`);
  }
  yield `Moved from ${row.status} to ${status}`;
  row.status = status;
  if (status === 'new' && row.firstReplyAt && later(row.firstReplyAt, undoMs) > now) row.firstReplyAt = null;
  if (status === 'replied' || status === 'qualified' || status === 'won') row.firstReplyAt ??= now;
  if (status !== 'lost') row.wasQualified = status === 'qualified' || status === 'won';
  if (status !== 'lost') row.lostReason = null;
}

function* changeOutcome(row: MessageRow, { value, lostReason }: MessageChange): History {
  const cents = typeof value === 'number' ? Math.round(value * 100) : value;
  if (cents !== undefined && cents !== (row.valueCents ?? null)) {
    if (row.status !== 'won') throw new Refusal('invalid', 'Only an inquiry that was won has a value.');
    row.valueCents = cents;
    yield cents === null ? 'Value removed' : `Value set to ${dollars(cents / 100)}`;
  }
  if (lostReason !== undefined && (lostReason ?? '') !== (row.lostReason ?? '')) {
    if (row.status !== 'lost') throw new Refusal('invalid', 'Only an inquiry that was lost has a reason.');
    row.lostReason = lostReason || null;
    yield lostReason ? `Lost because: ${lostReason}` : 'Reason removed';
  }
}

function* changeFiling(row: MessageRow, { followUpOn, isSpam, isRead }: MessageChange): History {
  if (followUpOn !== undefined && followUpOn !== (row.followUpOn ?? null)) {
    row.followUpOn = followUpOn;
    yield followUpOn ? `Follow-up set for ${followUpOn}` : 'Follow-up cleared';
  }
  if (isSpam !== undefined && isSpam !== !!row.spamReason) {
    row.spamReason = isSpam ? 'You marked it as spam.' : null;
    // Spam that the operator filed is no news, and a restored enquiry may still need its reminder.
    row.wasReminded = isSpam;
    yield isSpam ? 'Moved to Spam' : 'Restored from Spam';
  }
  row.isRead = isRead ?? row.isRead;
}

/** @returns the lines that the change adds to the message's history */
export function applyChange(row: MessageRow, change: MessageChange, now: Date): string[] {
  const history = [
    ...changeStatus(row, change.status, now),
    ...changeOutcome(row, change),
    ...changeFiling(row, change),
  ];
  Object.assign(row, chooseFolderAndRank(row));
  return history;
}

import { dayMs } from '@postern/contracts/days';
import { keepOtherForDays } from '@postern/contracts/routing';
import { isClosed, type Folder, type Need } from '@postern/contracts/workflow';
import { addMilliseconds } from '../../../platform/clock';
import type { MessageRow } from './inbox.entity';

type Standing = Pick<MessageRow, 'folder' | 'rank' | 'need' | 'needSince' | 'putOffUntil'>;
type Facts = Pick<MessageRow, 'kind' | 'status' | 'isUrgent'> & Partial<MessageRow>;

/** A conversation that waits on us is open at any stage. */
function chooseFolder({ kind, spamReason, status, turn }: Facts): Folder {
  if (kind === 'other') return 'other';
  if (spamReason) return 'spam';
  return isClosed(status) && turn !== 'us' ? 'closed' : 'open';
}

function findNeed({ status, turn, hasFailedMail, silentSince }: Facts, isUrgent: boolean): Need | null {
  if (isUrgent && turn) return 'urgent';
  if (turn === 'us') return hasFailedMail ? 'failed' : 'turn';
  return status === 'proposal' && silentSince ? 'silent' : null;
}

/** Derives the columns by which the list and Today choose and sort their rows. */
export function deriveStanding(message: Facts): Standing {
  const folder = chooseFolder(message);
  const isUrgent =
    folder === 'open' && message.kind === 'report' && message.isUrgent && !isClosed(message.status);
  const need = folder === 'open' ? findNeed(message, isUrgent) : null;
  const isSameNeed = need !== null && need === message.need;
  // Someone who writes again has waited since their first mail, and must not lose their place.
  const waitingSince = isSameNeed ? message.needSince : message.activeAt;
  // A merge can bring a mail that is later than the proposal.
  const silentSince = Math.max(message.silentSince ?? 0, message.activeAt ?? 0);
  return {
    folder,
    rank: isUrgent ? 1 : 0,
    need,
    needSince: need && (need === 'silent' ? silentSince : waitingSince),
    putOffUntil: (isSameNeed && message.putOffUntil) || null,
  };
}

/** Gives the time at which a mail that goes to Other now is deleted. */
export function findExpiry(now: Date): Date {
  return addMilliseconds(now, keepOtherForDays * dayMs);
}

import type { ThreadEntry as ApiThreadEntry } from '@postern/contracts/thread';
import type { Tx } from '../../../db/tx';
import type { MessageRow } from '../store/inbox.entity';
import { deriveStanding } from '../store/standing';
import { Party, ThreadEntry, type PartyRow, type ThreadEntryRow } from '../store/thread.entity';

export const newestFirst = { orderBy: { date: 'desc', id: 'desc' } } as const;

/** A mail of the firm's has the state of the people in its To. A failed copy in Cc is only a warning. */
export function findMailState(parties: readonly PartyRow[]): NonNullable<ApiThreadEntry['state']> {
  const states = parties.filter(({ field }) => field === 'to').map(({ state }) => state);
  if (states.includes('waiting')) return 'waiting';
  return states.length === 0 || states.includes('sent') ? 'sent' : 'failed';
}

export async function hasWaitingReply(tx: Tx, messageId: number): Promise<boolean> {
  return (await tx.count(Party, { message: messageId, state: 'waiting' })) > 0;
}

/** Finds the newest personal mail in or out. */
export function findLastMail(tx: Tx, messageId: number): Promise<ThreadEntryRow | null> {
  return tx.findOne(
    ThreadEntry,
    { message: messageId, direction: ['in', 'out'], isAutomatic: false },
    newestFirst,
  );
}

export async function findLastEntryId(tx: Tx, messageId: number): Promise<number> {
  const last = await tx.findOne(ThreadEntry, { message: messageId }, { orderBy: { id: 'desc' } });
  return last?.id ?? 0;
}

/** Derives whose turn it is from the last mail, unless a colleague has marked the turn since that mail came. */
export async function updateTurn(tx: Tx, row: MessageRow): Promise<void> {
  const last = await findLastMail(tx, row.id);
  const mark = (last?.id ?? 0) <= (row.turnMarkedAfter ?? 0) && row.turnMark;
  // A mail that was added by hand may be older than the first message, which then still wants an answer.
  const isOurs = last?.direction === 'out' && last.date >= row.date;
  row.hasFailedMail = isOurs && findMailState(await tx.find(Party, { entryId: last.id })) === 'failed';
  if (mark) row.turn = mark === 'done' ? null : mark;
  else row.turn = isOurs && !row.hasFailedMail ? 'them' : 'us';
  row.activeAt = Math.max(row.date.getTime(), last?.date.getTime() ?? 0);
  Object.assign(row, deriveStanding(row));
}

/** With no mark, the turn follows the last mail again. */
export async function markTurn(tx: Tx, row: MessageRow, mark: MessageRow['turnMark']): Promise<void> {
  row.turnMark = mark;
  row.turnMarkedAfter = await findLastEntryId(tx, row.id);
  await updateTurn(tx, row);
}

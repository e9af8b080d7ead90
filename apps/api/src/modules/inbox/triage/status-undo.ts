import type { Status } from '@postern/contracts/workflow';
import type { Tx } from '../../../db/tx';
import { addMilliseconds } from '../../../platform/clock';
import type { HistoryEvent } from '../store/history-event';
import { MessageEntry, type MessageEntryRow, type MessageRow } from '../store/inbox.entity';

/** An older move is taken to be real, so that a stray Undo cannot erase the time of a reply. */
const undoWithinMs = 60 * 60_000;

/** Holds all that a move to another status overwrites. It is stored as JSON with the move's line in the history. */
interface Undo {
  readonly movedTo: Status;
  readonly status: Status;
  readonly firstReplyAt: string | null;
  readonly wonAt?: string;
  readonly lostAt?: string;
  readonly wasQualified: boolean;
  readonly lostReason: string | null;
  readonly turnMark?: MessageRow['turnMark'];
  readonly turnMarkedAfter?: number | null;
}

function parseUndo(entry: MessageEntryRow): Undo {
  return JSON.parse(entry.undo ?? '') as Undo;
}

/** Call this before the row is changed. It gives null if the status stays as it is. */
export function recordUndo(row: MessageRow, movedTo: Status | undefined): string | null {
  if (movedTo === undefined || movedTo === row.status) return null;
  const undo: Undo = {
    movedTo,
    status: row.status,
    firstReplyAt: row.firstReplyAt?.toISOString() ?? null,
    wonAt: row.wonAt?.toISOString(),
    lostAt: row.lostAt?.toISOString(),
    wasQualified: row.wasQualified,
    lostReason: row.lostReason ?? null,
    turnMark: row.turnMark ?? null,
    turnMarkedAfter: row.turnMarkedAfter ?? null,
  };
  return JSON.stringify(undo);
}

/** Finds the history line of the move that led to the present status. Moves are undone one by one, newest first. */
export async function findUndoableMove(
  tx: Tx,
  { id, status }: Pick<MessageRow, 'id' | 'status'>,
  now: Date,
): Promise<MessageEntryRow | undefined> {
  const entry = await tx.findOne(
    MessageEntry,
    { message: id, undo: { $ne: null }, date: { $gt: addMilliseconds(now, -undoWithinMs) } },
    { orderBy: { id: 'desc' } },
  );
  return entry && parseUndo(entry).movedTo === status ? entry : undefined;
}

/** Restores the row, and returns the event for the message's history. */
export function undoMove(row: MessageRow, entry: MessageEntryRow): HistoryEvent {
  const { movedTo, firstReplyAt, wonAt, lostAt, ...fields } = parseUndo(entry);
  Object.assign(row, fields, { firstReplyAt: firstReplyAt === null ? null : new Date(firstReplyAt) });
  row.wonAt = fields.status === 'won' ? new Date(wonAt ?? entry.date) : null;
  row.lostAt = fields.status === 'lost' ? new Date(lostAt ?? entry.date) : null;
  entry.undo = null;
  return { type: 'move undone', from: fields.status, to: movedTo };
}

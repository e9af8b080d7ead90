import { replyWaits, type MessageChange, type Note } from '@postern/contracts/inbox';
import { isClosed, type Status } from '@postern/contracts/workflow';
import type { Database } from '../../../db/database';
import type { Tx } from '../../../db/tx';
import { requirePermission, type Actor } from '../../../platform/actor';
import type { Clock } from '../../../platform/clock';
import { Refusal } from '../../../platform/errors';
import type { Colleague, TeamService } from '../../auth/team.service';
import type { OutboxService } from '../../outbox/outbox.service';
import type { MessageWriter } from '../message/message-writer.service';
import {
  addressTo,
  addressToCover,
  buildAssignmentNotice,
  buildHandoverNotice,
  findCover,
  formatReminderLabel,
} from '../message/notifications';
import type { OpenMessage } from '../message/open-message';
import { toFingerprint } from '../message/repeats';
import { hasWaitingReply, markTurn, updateTurn } from '../people/turn';
import { setRead } from '../people/unread';
import type { HistoryEvent } from '../store/history-event';
import { MessageEntry, type MessageRow } from '../store/inbox.entity';
import { Task } from '../store/task.entity';
import { listVisibleKinds } from '../store/visibility';
import { applyChange, mergeChange } from './apply-change';
import { findFirstReply } from './first-reply';
import { findUndoableMove, recordUndo, undoMove } from './status-undo';

interface Dependencies {
  readonly outbox: OutboxService;
  readonly team: TeamService;
  readonly writer: MessageWriter;
}

/** A change of status cannot take back a reply that was really sent. */
async function keepReplyTime(tx: Tx, message: MessageRow): Promise<void> {
  if (message.kind !== 'enquiry' || message.firstReplyAt) return;
  message.firstReplyAt = await findFirstReply(tx, message);
}

/** Gives the mark that a change of status puts on the turn. Undefined leaves the turn as it is. */
function chooseTurnMark(from: Status, { status: to, turn }: MessageRow): MessageRow['turnMark'] {
  if (isClosed(to)) return 'done';
  if (to === 'new' || to === 'pending' || (to === 'triaged' && isClosed(from))) return null;
  // A closed deal is mostly reopened because its buyer has written, and that mail still wants an answer.
  const isReopenedQuietly = isClosed(from) && turn !== 'us';
  return to === 'replied' || from === 'new' || isReopenedQuietly ? 'them' : undefined;
}

/** Changes a message's status, turn or assignee, and keeps its notes. */
export class TriageService {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly publicUrl: string,
    private readonly deps: Dependencies,
  ) {}

  change(change: MessageChange, actor: Actor): Promise<void> {
    return this.db.write(async (tx) => {
      const opened = await this.deps.writer.open(tx, change.id, actor);
      const team = await this.deps.team.listColleagues(tx);
      const hasNewMail = change.seenActiveAt && opened.row.activeAt > Date.parse(change.seenActiveAt);
      // A person may change the status before their page shows the reply that they have just sent.
      if (hasNewMail && !(change.status && opened.row.turn === 'them'))
        throw new Refusal('conflict', 'A new mail has come in this conversation. Read it first.');
      if (change.isSpam && !change.cancelsReplies && (await hasWaitingReply(tx, change.id)))
        throw new Refusal('conflict', replyWaits);
      const formerAssigneeId = opened.row.assigneeId;
      await this.apply(opened, mergeChange(opened.row, change, team), team);
      if (opened.row.assigneeId !== formerAssigneeId) await this.tellAssignee(tx, [opened.row], actor, team);
    });
  }

  /** Makes one change, and says whether anything was different. */
  async apply(opened: OpenMessage, change: MessageChange, team: readonly Colleague[]): Promise<boolean> {
    const { tx, row: message, actor } = opened;
    const { id, isRead } = change;
    const { outbox } = this.deps;
    const undo = recordUndo(message, change.status);
    const formerAssigneeId = message.assigneeId;
    const events = applyChange(message, change, { now: this.clock(), actor, team });
    if (undo) await keepReplyTime(tx, message);
    for (const event of events) {
      const mark = event.type === 'moved' ? chooseTurnMark(event.from, message) : undefined;
      if (mark !== undefined) await markTurn(tx, message, mark);
      await opened.record(event, event.type === 'moved' ? undo : null);
    }
    const wasSetAside = await this.setAside(opened, change);
    // A task without a person is the new assignee's.
    if (formerAssigneeId && message.assigneeId && message.assigneeId !== formerAssigneeId)
      await tx.nativeUpdate(Task, { message, personId: formerAssigneeId, doneAt: null }, { personId: null });
    // Notifications may still be queued, as when the mail server is down. This change can make them obsolete.
    if (change.isSpam) {
      await outbox.dismissUndelivered(tx, { messageId: id });
    } else if (message.status !== 'new') {
      await outbox.dismissUndelivered(tx, { messageId: id, label: formatReminderLabel(id) });
    }
    const wasMarked = isRead !== undefined && (await setRead(tx, message, isRead, actor, team));
    return events.length > 0 || wasSetAside || wasMarked;
  }

  /** Tells a person, and their cover if they are away, of the messages just given to them, in one notice for each `lotKey`. */
  async tellAssignee(
    tx: Tx,
    rows: readonly MessageRow[],
    actor: Actor,
    team: readonly Colleague[],
    lotKey?: string,
  ): Promise<void> {
    const { outbox } = this.deps;
    const assignee = team.find(({ id }) => id === rows[0]?.assigneeId);
    if (!assignee) return;
    for (const reader of team.filter(({ id }) => id !== actor.id)) {
      const cover = reader === assignee ? undefined : { absent: assignee, standIn: reader };
      const theirs = rows.filter(({ kind }) => !cover || findCover(team, assignee, kind)?.standIn === reader);
      const [first] = theirs;
      if (!first) continue;
      // Years of closed deals would bury what needs reading.
      for (const row of theirs.filter(({ folder }) => !lotKey || folder === 'open'))
        await setRead(tx, row, false, reader, team);
      const dedupeKey = lotKey && `assigned ${reader.id} ${lotKey}`;
      if (dedupeKey && (await outbox.wasQueued(tx, dedupeKey))) continue;
      const notice = lotKey
        ? buildHandoverNotice(actor, this.publicUrl, cover)
        : buildAssignmentNotice(first, actor, this.publicUrl, cover);
      outbox.enqueue(tx, cover ? addressToCover(cover, notice) : addressTo(reader, notice), dedupeKey);
    }
  }

  /** Takes back the change of status that this line of the history records. A repeat does nothing. */
  undoMove(messageId: number, entryId: number, actor: Actor): Promise<void> {
    return this.db.write(async (tx) => {
      const opened = await this.deps.writer.open(tx, messageId, actor);
      const message = opened.row;
      const move = await findUndoableMove(tx, message, this.clock());
      if (move?.id === entryId) {
        await opened.record(undoMove(message, move));
        await keepReplyTime(tx, message);
        await updateTurn(tx, message);
      } else if (await tx.count(MessageEntry, { id: entryId, message, undo: { $ne: null } })) {
        throw new Refusal('conflict', 'Only the latest change of status can be undone, within an hour.');
      }
    });
  }

  addNote({ id, text, idempotencyKey }: Note, actor: Actor): Promise<void> {
    return this.db.write(async (tx) => {
      const opened = await this.deps.writer.open(tx, id, actor);
      await opened.addNote(text, toFingerprint(idempotencyKey, text));
    });
  }

  /** A person removes their own notes, and an owner anyone's. Removing a colleague's leaves a line in the history. */
  async removeNote(noteId: number, actor: Actor): Promise<void> {
    const visible = { id: noteId, isNote: true, message: { kind: listVisibleKinds(actor) } };
    const note = await this.db.read((em) => em.findOne(MessageEntry, visible));
    if (!note) return;
    if (note.personId !== actor.id) requirePermission(actor, 'erasure');
    await this.db.write(async (tx) => {
      const opened = await this.deps.writer.open(tx, note.message.id, actor);
      if (!(await opened.removeNote(noteId))) return;
      // A note from before there was a team names nobody, and is the first person's.
      const team = await this.deps.team.listColleagues(tx);
      const author = team.find(({ id }) => id === note.personId) ?? team[0];
      if (author && author.id !== actor.id)
        await opened.record({ type: 'note removed', authorId: author.id });
    });
  }

  /** Takes a conversation off Today or brings it back, and says whether anything was different. */
  private async setAside(
    opened: OpenMessage,
    { isDone, ignoresSilence, putOffUntil }: MessageChange,
  ): Promise<boolean> {
    const { tx, row } = opened;
    const events: HistoryEvent[] = [];
    if (isDone !== undefined && isDone === !!row.turn) {
      // A proposal would otherwise come straight back as silent.
      if (isDone) row.silentSince &&= this.clock().getTime();
      await markTurn(tx, row, isDone ? 'done' : null);
      events.push({ type: isDone ? 'done' : 'done undone' });
    }
    if (ignoresSilence !== undefined && ignoresSilence === !!row.silentSince) {
      row.silentSince = ignoresSilence ? null : row.activeAt;
      events.push({ type: ignoresSilence ? 'done' : 'done undone' });
    }
    if (putOffUntil !== undefined && row.need && putOffUntil !== (row.putOffUntil ?? null)) {
      row.putOffUntil = putOffUntil;
      events.push({ type: 'put off', day: putOffUntil });
    }
    for (const event of events) await opened.record(event);
    return events.length > 0;
  }
}

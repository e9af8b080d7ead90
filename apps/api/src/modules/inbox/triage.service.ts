import type { MessageChange, Note } from '@postern/contracts/inbox';
import type { Database } from '../../db/database';
import type { Tx } from '../../db/tx';
import { requirePermission, type Actor } from '../../platform/actor';
import type { Clock } from '../../platform/clock';
import { Refusal } from '../../platform/errors';
import type { Colleague, TeamService } from '../auth/team.service';
import type { OutboxService } from '../outbox/outbox.service';
import { applyChange, mergeChange } from './apply-change';
import { MessageEntry, type MessageRow } from './inbox.entity';
import { addressTo, buildAssignmentNotice, formatReminderLabel } from './notifications';
import type { SealService } from './seal.service';
import { openSearchIndex } from './search-index';
import { findUndoableMove, recordUndo, undoMove } from './status-undo';
import { lockMessages, toFingerprint } from './store-message';
import { ThreadEntry } from './thread.entity';
import { setRead } from './unread';
import { listVisibleKinds, requireMessage } from './visibility';

interface Dependencies {
  readonly outbox: OutboxService;
  readonly seals: SealService;
  readonly team: TeamService;
}

/** A change of status cannot take back a reply that was really sent. */
async function keepReplyTime(tx: Tx, message: MessageRow): Promise<void> {
  if (message.kind !== 'enquiry' || message.firstReplyAt) return;
  const reply = await tx.findOne(
    ThreadEntry,
    { message: message.id, sentAt: { $ne: null } },
    { orderBy: { sentAt: 'asc' } },
  );
  if (reply) message.firstReplyAt = reply.sentAt;
}

/** Changes a message's status, follow-up or assignee, and keeps its notes. */
export class TriageService {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly publicUrl: string,
    private readonly deps: Dependencies,
  ) {}

  change(change: MessageChange, actor: Actor): Promise<void> {
    return this.updateMessage(change.id, actor, async (tx, message) => {
      const team = await this.deps.team.listColleagues(tx);
      await this.apply(tx, message, mergeChange(message, change, team), actor, team);
    });
  }

  /** Makes one change in a transaction that has called `lockMessages`, and says whether anything was different. */
  async apply(
    tx: Tx,
    message: MessageRow,
    change: MessageChange,
    actor: Actor,
    team: readonly Colleague[],
  ): Promise<boolean> {
    const { id, isRead } = change;
    const { outbox } = this.deps;
    const date = this.clock();
    const undo = recordUndo(message, change.status);
    const formerAssigneeId = message.assigneeId;
    const lines = applyChange(message, change, { now: date, actor, team });
    if (undo) await keepReplyTime(tx, message);
    for (const [index, text] of lines.entries()) {
      // A change of status is always the first line.
      tx.create(MessageEntry, {
        message,
        isNote: false,
        personId: actor.id,
        date,
        text,
        undo: index === 0 ? undo : null,
      });
    }
    // Notifications may still be queued, as when the mail server is down. This change can make them obsolete.
    if (change.isSpam) {
      await outbox.dismissUndelivered(tx, { messageId: id });
    } else if (message.status !== 'new') {
      await outbox.dismissUndelivered(tx, { messageId: id, label: formatReminderLabel(id) });
    }
    const assignee = team.find((person) => person.id === change.assigneeId);
    if (assignee && assignee.id !== formerAssigneeId && assignee.id !== actor.id) {
      outbox.enqueue(tx, addressTo(assignee, buildAssignmentNotice(message, actor, this.publicUrl)));
      await setRead(tx, message, false, assignee, team);
    }
    const wasMarked = isRead !== undefined && (await setRead(tx, message, isRead, actor, team));
    return lines.length > 0 || wasMarked;
  }

  /** Takes back the change of status that this line of the history records. A repeat does nothing. */
  undoMove(messageId: number, entryId: number, actor: Actor): Promise<void> {
    return this.updateMessage(messageId, actor, async (tx, message) => {
      const date = this.clock();
      const move = await findUndoableMove(tx, message, date);
      if (move?.id === entryId) {
        tx.create(MessageEntry, {
          message,
          isNote: false,
          personId: actor.id,
          date,
          text: undoMove(message, move),
        });
        await keepReplyTime(tx, message);
      } else if (await tx.count(MessageEntry, { id: entryId, message, undo: { $ne: null } })) {
        throw new Refusal('conflict', 'Only the latest change of status can be undone, within an hour.');
      }
    });
  }

  addNote({ id: messageId, text, idempotencyKey }: Note, actor: Actor): Promise<void> {
    const fingerprint = toFingerprint(idempotencyKey, text);
    return this.updateMessage(messageId, actor, async (tx, message) => {
      if (fingerprint && (await tx.count(MessageEntry, { message, fingerprint }))) return;
      const sealer = await this.deps.seals.forMessage(messageId, tx);
      await this.deps.seals.confirmForMessage(tx, messageId, sealer);
      tx.create(MessageEntry, {
        message,
        isNote: true,
        personId: actor.id,
        date: this.clock(),
        text: (await sealer?.note(text)) ?? text,
        fingerprint,
      });
      await openSearchIndex(this.db).enqueue(tx, messageId);
    });
  }

  /** A person removes their own notes, and an owner anyone's. Removing a colleague's leaves a line in the history. */
  async removeNote(noteId: number, actor: Actor): Promise<void> {
    const visible = { id: noteId, isNote: true, message: { kind: listVisibleKinds(actor) } };
    const note = await this.db.read((em) => em.findOne(MessageEntry, visible));
    if (!note) return;
    if (note.personId !== actor.id) requirePermission(actor, 'erasure');
    await this.updateMessage(note.message.id, actor, async (tx, message) => {
      if ((await tx.nativeDelete(MessageEntry, { id: noteId })) === 0) return;
      await openSearchIndex(this.db).enqueue(tx, message.id);
      // A note from before there was a team names nobody, and is the first person's.
      const team = await this.deps.team.listColleagues(tx);
      const author = team.find(({ id }) => id === note.personId) ?? team[0];
      if (!author || author.id === actor.id) return;
      const text = `Removed a note by ${author.name || 'the owner'}`;
      tx.create(MessageEntry, { message, isNote: false, personId: actor.id, date: this.clock(), text });
    });
  }

  /** Runs `update` on the locked message in a transaction. */
  private updateMessage(
    id: number,
    actor: Actor,
    update: (tx: Tx, message: MessageRow) => Promise<void>,
  ): Promise<void> {
    return this.db.write(async (tx) => {
      await lockMessages(this.db, tx);
      const message = await requireMessage(tx, id, actor);
      const { lostReason } = message;
      await update(tx, message);
      if (message.lostReason !== lostReason) await openSearchIndex(this.db).enqueue(tx, id);
    });
  }
}

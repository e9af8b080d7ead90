import type { MessageChange, PhoneLead } from '@postern/contracts/inbox';
import type { Database } from '../../db/database';
import type { Tx } from '../../db/tx';
import type { Clock } from '../../platform/clock';
import { Refusal } from '../../platform/errors';
import type { CopyService } from '../copy/copy.service';
import type { OutboxService } from '../outbox/outbox.service';
import { applyChange } from './apply-change';
import { Message, MessageEntry, type MessageRow } from './inbox.entity';
import { formatReminderLabel } from './notifications';
import { openSearchIndex } from './search-index';
import { findUndoableMove, recordUndo, undoMove } from './status-undo';
import { findRepeat, insertMessage, lockMessages, toFingerprint } from './store-message';

/** Changes a message's status or follow-up, keeps the operator's notes, and stores phone leads. */
export class TriageService {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly outbox: OutboxService,
    private readonly copy: CopyService,
  ) {}

  change(change: MessageChange): Promise<void> {
    return this.updateMessage(change.id, this.buildUpdate(change));
  }

  /** Returns the work of one change. It must run in a transaction that has called `lockMessages`. */
  buildUpdate(change: MessageChange): (tx: Tx, message: MessageRow) => Promise<void> {
    const { id } = change;
    return async (tx, message) => {
      const date = this.clock();
      const undo = recordUndo(message, change.status);
      for (const [index, text] of applyChange(message, change, date).entries()) {
        // A change of status is always the first line.
        tx.create(MessageEntry, { message, isNote: false, date, text, undo: index === 0 ? undo : null });
      }
      // Notifications may still be queued, as when the mail server is down. This change can make them obsolete.
      if (change.isSpam) {
        await this.outbox.dismissUndelivered(tx, { messageId: id });
      } else if (message.status !== 'new') {
        await this.outbox.dismissUndelivered(tx, { messageId: id, label: formatReminderLabel(id) });
      }
    };
  }

  /** Takes back the change of status that this line of the history records. A repeat does nothing. */
  undoMove(messageId: number, entryId: number): Promise<void> {
    return this.updateMessage(messageId, async (tx, message) => {
      const date = this.clock();
      const move = await findUndoableMove(tx, message, date);
      if (move?.id === entryId) {
        tx.create(MessageEntry, { message, isNote: false, date, text: undoMove(message, move) });
      } else if (await tx.count(MessageEntry, { id: entryId, message, undo: { $ne: null } })) {
        throw new Refusal('conflict', 'Only the latest change of status can be undone, within an hour.');
      }
    });
  }

  addNote(messageId: number, text: string, idempotencyKey?: string): Promise<void> {
    const fingerprint = toFingerprint(idempotencyKey, text);
    return this.updateMessage(messageId, async (tx, message) => {
      if (fingerprint && (await tx.count(MessageEntry, { message, fingerprint }))) return;
      tx.create(MessageEntry, { message, isNote: true, date: this.clock(), text, fingerprint });
      await openSearchIndex(this.db).enqueue(tx, messageId);
    });
  }

  async removeNote(noteId: number): Promise<void> {
    const note = await this.db.read((em) => em.findOne(MessageEntry, { id: noteId, isNote: true }));
    if (!note) return;
    await this.updateMessage(note.message.id, (tx, message) => {
      tx.remove(tx.getReference(MessageEntry, noteId));
      return openSearchIndex(this.db).enqueue(tx, message.id);
    });
  }

  /** Stores a lead that came by phone, and returns its id. It starts as replied, because the call was the reply. */
  async addPhoneLead({ idempotencyKey, ...lead }: PhoneLead): Promise<number> {
    await this.copy.requireService(lead.service);
    const { name, message, ...contact } = lead;
    const fingerprint = toFingerprint(idempotencyKey, lead);
    const date = this.clock();
    return this.db.write(async (tx) => {
      const earlier = await findRepeat(this.db, tx, fingerprint);
      if (earlier) return earlier.id;
      const row = await insertMessage(this.db, tx, {
        kind: 'enquiry',
        date,
        heading: name,
        body: message,
        ...contact,
        status: 'replied',
        byPhone: true,
        isRead: true,
        firstReplyAt: date,
        fingerprint,
      });
      return row.id;
    });
  }

  /** Runs `update` on the locked message in a transaction. */
  private updateMessage(id: number, update: (tx: Tx, message: MessageRow) => Promise<void>): Promise<void> {
    return this.db.write(async (tx) => {
      await lockMessages(this.db, tx);
      const message = await tx.findOne(Message, { id });
      if (!message) throw new Refusal('not-found', 'This message does not exist. It may have been deleted.');
      const { lostReason } = message;
      await update(tx, message);
      if (message.lostReason !== lostReason) await openSearchIndex(this.db).enqueue(tx, id);
    });
  }
}

import type { MessageChange, PhoneLead } from '@postern/contracts/inbox';
import type { Clock } from '../../platform/clock';
import type { Database } from '../../db/database';
import type { Tx } from '../../db/tx';
import { Refusal } from '../../platform/errors';
import type { OutboxService } from '../outbox/outbox.service';
import { applyChange } from './apply-change';
import { Message, MessageEntry, type MessageRow } from './inbox.entity';
import { formatReminderLabel } from './notifications';
import { reindexMessage } from './search-index';
import { insertMessage, lockMessages } from './store-message';

/** What the operator does with a message. */
export class TriageService {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly outbox: OutboxService,
  ) {}

  change(change: MessageChange): Promise<void> {
    const { id } = change;
    return this.edit(id, async (tx, message) => {
      const date = this.clock();
      for (const text of applyChange(message, change, date))
        tx.create(MessageEntry, { message, isNote: false, date, text });
      // What a dead mail server held back may be out of date by now.
      if (change.isSpam) await this.outbox.dismissUndelivered(tx, { messageId: id });
      else if (message.status !== 'new')
        await this.outbox.dismissUndelivered(tx, { messageId: id, label: formatReminderLabel(id) });
    });
  }

  addNote(id: number, text: string): Promise<void> {
    return this.edit(
      id,
      (tx, message) => void tx.create(MessageEntry, { message, isNote: true, date: this.clock(), text }),
    );
  }

  async removeNote(noteId: number): Promise<void> {
    const note = await this.db.read((em) => em.findOne(MessageEntry, { id: noteId, isNote: true }));
    if (note) await this.edit(note.message.id, (tx) => void tx.remove(tx.getReference(MessageEntry, noteId)));
  }

  /** The call was its first reply. @returns its id */
  addPhoneLead({ name, message, ...contact }: PhoneLead): Promise<number> {
    const date = this.clock();
    const answered = { status: 'replied', byPhone: true, isRead: true, firstReplyAt: date } as const;
    return this.db.write(
      async (tx) =>
        (
          await insertMessage(this.db, tx, {
            kind: 'enquiry',
            date,
            heading: name,
            body: message,
            ...contact,
            ...answered,
          })
        ).id,
    );
  }

  private edit(id: number, work: (tx: Tx, message: MessageRow) => void | Promise<void>): Promise<void> {
    return this.db.write(async (tx) => {
      await lockMessages(this.db, tx);
      const message = await tx.findOne(Message, { id });
      if (!message) throw new Refusal('not-found', 'This message does not exist. It may have been deleted.');
      await work(tx, message);
      await reindexMessage(this.db, tx, message);
    });
  }
}

import type { MessageChange, PhoneLead } from '@postern/contracts/inbox';
import type { Clock } from '../../clock';
import type { Database } from '../../db/database';
import type { Tx } from '../../db/dialect';
import { Refusal } from '../../refusal';
import { applyChange } from './changes';
import { fileNew, reindex } from './filing';
import { Message, MessageEntry, type MessageRow } from './inbox.entity';

/** What the operator does with a message. */
export class CaseworkService {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
  ) {}

  change(change: MessageChange): Promise<void> {
    return this.edit(change.id, (tx, message) => {
      const date = this.clock();
      for (const text of applyChange(message, change, date))
        tx.create(MessageEntry, { message, isNote: false, date, text });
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
          await fileNew(this.db, tx, {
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

  private edit(id: number, work: (tx: Tx, message: MessageRow) => void): Promise<void> {
    return this.db.write(async (tx) => {
      await this.db.lock(tx, `message ${id}`);
      const message = await tx.findOne(Message, { id });
      if (!message) throw new Refusal('not-found', 'This message does not exist. It may have been deleted.');
      work(tx, message);
      await reindex(this.db, tx, message);
    });
  }
}

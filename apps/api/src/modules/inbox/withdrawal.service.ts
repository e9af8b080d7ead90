import type { Database } from '../../db/database';
import type { Tx } from '../../db/tx';
import type { Clock } from '../../platform/clock';
import type { LostAccess } from '../listeners';
import type { OutboxService } from '../outbox/outbox.service';
import { inBatches } from './in-batches';
import { Message, MessageEntry } from './inbox.entity';
import { lockMessages } from './store-message';
import { mayOpen } from './visibility';

/** Takes from a person the messages that they may no longer open, and the mail about those that waits for them. */
export class WithdrawalService {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly outbox: OutboxService,
  ) {}

  async withdraw(tx: Tx, { person, by }: LostAccess): Promise<void> {
    if (mayOpen(person, 'enquiry') && mayOpen(person, 'report')) return;
    await lockMessages(this.db, tx);
    const assigned = await tx.execute<{ id: number; kind: 'enquiry' | 'report' }[]>(
      'select id, kind from message where assignee_id = ?',
      [person.id],
    );
    const keptIds = assigned.filter(({ kind }) => mayOpen(person, kind)).map(({ id }) => id);
    const lostIds = assigned.filter(({ kind }) => !mayOpen(person, kind)).map(({ id }) => id);
    const reason = person.permissions.length === 0 ? 'was removed from the team' : 'may no longer open it';
    const text = `Unassigned, because ${person.name || 'the owner'} ${reason}`;
    const line = { isNote: false, personId: by.id, date: this.clock(), text };
    for await (const ids of inBatches(lostIds)) {
      await tx.nativeUpdate(Message, { id: ids }, { assigneeId: null });
      await tx.insertMany(
        MessageEntry,
        ids.map((message) => ({ ...line, message })),
      );
    }
    await this.outbox.dismissUndelivered(tx, { personId: person.id, messageId: { $nin: keptIds } });
  }
}

import { kinds, type Kind } from '@postern/contracts/workflow';
import type { Tx } from '../../../db/tx';
import type { LostAccess } from '../../listeners';
import type { OutboxService } from '../../outbox/outbox.service';
import type { MessageWriter } from '../message/message-writer.service';
import { inBatches } from '../store/in-batches';
import { Task } from '../store/task.entity';
import { mayOpen } from '../store/visibility';

/** Takes from a person the messages and tasks that they may no longer open, and the mail about those that waits for them. */
export class WithdrawalService {
  constructor(
    private readonly writer: MessageWriter,
    private readonly outbox: OutboxService,
  ) {}

  async withdraw(tx: Tx, { person, by }: LostAccess): Promise<void> {
    if (mayOpen(person, 'enquiry') && mayOpen(person, 'report')) return;
    await this.writer.lock(tx);
    const assigned = await tx.execute<{ id: number; kind: Kind }[]>(
      'select id, kind from message where assignee_id = ?',
      [person.id],
    );
    const keptIds = assigned.filter(({ kind }) => mayOpen(person, kind)).map(({ id }) => id);
    const lostIds = assigned.filter(({ kind }) => !mayOpen(person, kind)).map(({ id }) => id);
    const event = {
      type: 'assignee lost access',
      assigneeId: person.id,
      wasRemoved: person.permissions.length === 0,
    } as const;
    for await (const ids of inBatches(lostIds)) await this.writer.unassignAll(tx, ids, event, by);
    const kind = kinds.filter((each) => !mayOpen(person, each));
    const tasks = await tx.find(Task, { personId: person.id, doneAt: null, message: { kind } });
    for (const task of tasks) task.personId = null;
    await this.outbox.dismissUndelivered(tx, { personId: person.id, messageId: { $nin: keptIds } });
  }
}

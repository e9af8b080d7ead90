import { kinds } from '@postern/contracts/workflow';
import { placeholders } from '../../../db/sql';
import type { Tx } from '../../../db/tx';
import type { LostAccess } from '../../listeners';
import type { OutboxService } from '../../outbox/outbox.service';
import type { MessageWriter } from '../message/message-writer.service';
import { formatReminderLabel } from '../message/notifications';
import { inBatches } from '../store/in-batches';
import { Message } from '../store/inbox.entity';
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
    const kind = kinds.filter((each) => !mayOpen(person, each));
    const assigned = await tx.execute<{ id: number }[]>(
      `select id from message where assignee_id = ? and kind in (${placeholders(kind)})`,
      [person.id, ...kind],
    );
    const lostIds = assigned.map(({ id }) => id);
    const event = {
      type: 'assignee lost access',
      assigneeId: person.id,
      wasRemoved: person.permissions.length === 0,
    } as const;
    for await (const ids of inBatches(lostIds)) await this.writer.unassignAll(tx, ids, event, by);
    const tasks = await tx.find(Task, { personId: person.id, message: { kind } });
    for (const task of tasks) task.personId = null;
    await this.dropMail(tx, person);
  }

  /** Only the dropped reminders need another reader. An absent assignee has their own copy of each notice to their cover. */
  private async dropMail(tx: Tx, person: LostAccess['person']): Promise<void> {
    for (const { id, messageId, label } of await this.outbox.listWaitingFor(tx, person.id)) {
      const message = await tx.findOne(Message, { id: messageId ?? 0 });
      if (mayOpen(person, message?.kind ?? 'enquiry')) continue;
      await this.outbox.dismissUndelivered(tx, { id });
      if (message && label === formatReminderLabel(message.id)) message.wasReminded = false;
    }
  }
}

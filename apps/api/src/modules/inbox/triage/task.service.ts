import {
  followUpText,
  maxOpenTasks,
  type NewTask,
  type TaskChange,
  type TaskFields,
} from '@postern/contracts/task';
import type { Database } from '../../../db/database';
import type { Tx } from '../../../db/tx';
import type { Actor } from '../../../platform/actor';
import type { Clock } from '../../../platform/clock';
import { Refusal } from '../../../platform/errors';
import { byLabel, formatValue, mergeEdit } from '../../../platform/merge-edit';
import type { Colleague, TeamService } from '../../auth/team.service';
import type { MessageWriter } from '../message/message-writer.service';
import type { OpenMessage } from '../message/open-message';
import { toFingerprint } from '../message/repeats';
import { updateFollowUp } from '../message/tasks';
import { Task, type TaskRow } from '../store/task.entity';
import { mayBeGiven } from '../store/visibility';

const labels = { text: 'The task', dueOn: 'Its date', personId: 'Its person', isDone: 'Done' };

function checkFields(
  { row }: OpenMessage,
  { text, personId }: Partial<TaskFields>,
  team: readonly Colleague[],
): void {
  if (row.kind === 'other') throw new Refusal('invalid', 'Make it an inquiry or a flaw report first.');
  if (row.kind === 'report' && text !== undefined && text !== followUpText)
    throw new Refusal('invalid', 'A task cannot be sealed, so put its words in a note of the flaw report.');
  if (personId && !mayBeGiven(team, personId, row.kind))
    throw new Refusal('invalid', 'That person may not open this message.');
}

function toFields({ text, dueOn, personId, doneAt }: TaskRow): TaskFields {
  return { text, dueOn, personId: personId ?? null, isDone: !!doneAt };
}

/** Keeps what somebody has to do about a message, and by when. */
export class TaskService {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly deps: { readonly team: TeamService; readonly writer: MessageWriter },
  ) {}

  add({ messageId, idempotencyKey, ...fields }: NewTask, actor: Actor): Promise<void> {
    const fingerprint = toFingerprint(idempotencyKey, fields);
    return this.db.write(async (tx) => {
      const opened = await this.deps.writer.open(tx, messageId, actor);
      checkFields(opened, fields, await this.deps.team.listColleagues(tx));
      if (fingerprint && (await tx.count(Task, { message: messageId, fingerprint }))) return;
      if ((await tx.count(Task, { message: messageId, doneAt: null })) >= maxOpenTasks)
        throw new Refusal('invalid', `A message can have at most ${maxOpenTasks} open tasks.`);
      const taskId = await tx.insert(Task, { message: messageId, ...fields, fingerprint });
      await opened.record({ type: 'task set', taskId, day: fields.dueOn });
      await updateFollowUp(opened);
      await opened.index();
    });
  }

  change({ id, seen, sent, ...mine }: TaskChange, actor: Actor): Promise<void> {
    return this.db.write(async (tx) => {
      const opened = await this.open(tx, id, actor);
      if (!opened) throw new Refusal('not-found', 'This task does not exist. It may have been removed.');
      const task = await tx.findOneOrFail(Task, id);
      const team = await this.deps.team.listColleagues(tx);
      const format = (value: unknown): string =>
        typeof value === 'number'
          ? team.find((person) => person.id === value)?.name || 'The owner'
          : formatValue(value);
      const stored = toFields(task);
      const { isDone, ...next } = mergeEdit(
        'The task',
        { mine, seen, sent },
        stored,
        byLabel(labels, format),
      );
      checkFields(opened, mine, team);
      Object.assign(task, next, { doneAt: isDone ? (task.doneAt ?? this.clock()) : null });
      if (isDone && !stored.isDone) await opened.record({ type: 'task done', taskId: id });
      else if (!isDone && (stored.isDone || next.dueOn !== stored.dueOn))
        await opened.record({ type: 'task set', taskId: id, day: next.dueOn });
      await updateFollowUp(opened);
      if (next.text !== stored.text) await opened.unindex();
    });
  }

  /** A repeat does nothing. */
  remove(id: number, actor: Actor): Promise<void> {
    return this.db.write(async (tx) => {
      const opened = await this.open(tx, id, actor);
      if (!opened) return;
      await tx.nativeDelete(Task, { id });
      await opened.record({ type: 'task removed' });
      await updateFollowUp(opened);
      await opened.unindex();
    });
  }

  private open(tx: Tx, id: number, actor: Actor): Promise<OpenMessage | undefined> {
    return this.deps.writer.openFound(tx, async () => (await tx.findOne(Task, id))?.message.id, actor);
  }
}

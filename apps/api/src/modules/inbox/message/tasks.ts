import { followUpText, type Task as ApiTask } from '@postern/contracts/task';
import type { Tx } from '../../../db/tx';
import { Task, type TaskRow } from '../store/task.entity';
import { rewriteDealWords } from './deal-words';
import type { OpenMessage } from './open-message';

/** Lists the tasks of some messages, the earliest first. */
export function listTasks(tx: Tx, messageIds: number[]): Promise<TaskRow[]> {
  return tx.find(Task, { message: messageIds }, { orderBy: { dueOn: 'asc', id: 'asc' } });
}

export function toTask({ id, text, dueOn, personId, doneAt }: TaskRow): ApiTask {
  return { id, text, dueOn, personId: personId ?? null, doneAt: doneAt?.toISOString() ?? null };
}

/** Keeps a message's follow-up date at that of its next task. Call it after any change to its tasks. */
export async function updateFollowUp({ tx, row }: OpenMessage): Promise<void> {
  await tx.flush();
  const next = await tx.findOne(Task, { message: row, doneAt: null }, { orderBy: { dueOn: 'asc' } });
  row.followUpOn = next?.dueOn ?? null;
}

/** A report can be sealed, but not its title or its tasks. So their words become a note. */
export async function moveWordsToNote(opened: OpenMessage): Promise<void> {
  const { tx, row } = opened;
  const tasks = (await listTasks(tx, [row.id])).filter(({ text }) => text !== followUpText);
  const titles = new Set<string>();
  await rewriteDealWords(opened, 'title', (title) => {
    titles.add(title);
    return null;
  });
  const lines = [...titles, ...tasks.map(({ dueOn, text }) => `${dueOn}: ${text}`)];
  if (lines.length > 0) await opened.addNote(lines.join('\n'), null);
  for (const task of tasks) Object.assign(task, { text: followUpText, fingerprint: null });
}

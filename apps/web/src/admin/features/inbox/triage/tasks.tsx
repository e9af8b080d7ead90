import { formatDay } from '@postern/contracts/days';
import type { Message, MessagePageData } from '@postern/contracts/inbox';
import type { Task } from '@postern/contracts/task';
import { Pencil, Square, SquareCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { readDraft } from '../../../../shared/drafts';
import { Button } from '../../../../ui/button';
import { tag } from '../../../../ui/tag.css';
import { muted } from '../../../../ui/text.css';
import { textActions } from '../../../shared/page.css';
import { Section } from '../../../shared/section';
import { repeatOnceOptions, trpc } from '../../../shared/trpc';
import { hasFieldEdits } from '../../../shared/use-field-edits';
import { usePersonName } from '../../../shared/use-me';
import { useToday } from '../../../shared/use-now';
import { newTaskDraftName, NewTaskForm, taskEditName, TaskEditor } from './task-forms';
import * as styles from './triage.css';

function TaskRow({ message, task, today }: { message: Message; task: Task; today: string }): ReactNode {
  const { id, text, dueOn, personId, doneAt } = task;
  const [isEditing, setEditing] = useState(() => hasFieldEdits(taskEditName(id)));
  const person = usePersonName()(personId ?? message.assigneeId);
  const tick = trpc.task.change.useMutation({ ...repeatOnceOptions, scope: { id: `task-${id}` } });
  const isDone = tick.isPending ? tick.variables.isDone : doneAt !== null;
  if (isEditing)
    return (
      <li>
        <TaskEditor message={message} task={task} onClose={() => setEditing(false)} />
      </li>
    );
  return (
    <li className={styles.task}>
      <Button
        look="icon"
        role="checkbox"
        aria-checked={isDone}
        aria-label={text}
        onClick={() => tick.mutate({ id, isDone: !isDone })}
        className={styles.tick}
      >
        {isDone ? <SquareCheck size={22} /> : <Square size={22} />}
      </Button>
      <div>
        <p className={isDone ? styles.doneText : undefined}>
          <bdi>{text}</bdi>
        </p>
        <p className={muted}>
          {formatDay(dueOn)}
          {person && ` · ${person}`} {!isDone && dueOn <= today && <span className={tag.caution}>Due</span>}
        </p>
      </div>
      <Button look="icon" aria-label={`Change ${text}`} onClick={() => setEditing(true)} className={muted}>
        <Pencil size={16} />
      </Button>
    </li>
  );
}

/** A task that is ticked off stays in its place until the page is opened again, so that a slip is easy to take back. */
export function Tasks({ message, tasks }: MessagePageData): ReactNode {
  const today = useToday();
  const [isAdding, setAdding] = useState(() => readDraft(newTaskDraftName(message.id)) !== undefined);
  const [foldedIds, setFoldedIds] = useState(() => tasks.filter(({ doneAt }) => doneAt).map(({ id }) => id));
  const shown = tasks.filter(({ id, doneAt }) => !doneAt || !foldedIds.includes(id));
  return (
    <Section title="Tasks">
      <div>
        <ul>
          {shown.map((task) => (
            <TaskRow key={task.id} message={message} task={task} today={today} />
          ))}
        </ul>
        {isAdding ? (
          <NewTaskForm message={message} today={today} onClose={() => setAdding(false)} />
        ) : (
          <div className={textActions}>
            <Button look="text" onClick={() => setAdding(true)}>
              Add a Task
            </Button>
            {shown.length < tasks.length && (
              <Button look="text" onClick={() => setFoldedIds([])}>
                Show Done ({tasks.length - shown.length})
              </Button>
            )}
          </div>
        )}
      </div>
    </Section>
  );
}

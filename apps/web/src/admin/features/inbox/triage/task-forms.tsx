import { addDays } from '@postern/contracts/days';
import type { Message } from '@postern/contracts/inbox';
import { followUpText, newTaskSchema, type Task } from '@postern/contracts/task';
import type { ReactNode } from 'react';
import { discardDraft, readDraft } from '../../../../shared/drafts';
import { Button } from '../../../../ui/button';
import { Confirm } from '../../../../ui/confirm';
import { Input, Select } from '../../../../ui/field';
import { FormActions } from '../../../shared/form-actions';
import { textActions } from '../../../shared/page.css';
import { repeatOnceOptions, trpc } from '../../../shared/trpc';
import { useDraftForm } from '../../../shared/use-draft-form';
import { useEditForm } from '../../../shared/use-edit-form';
import { hasFieldEdits } from '../../../shared/use-field-edits';
import { useHasTeam } from '../../../shared/use-me';
import { PersonOptions } from './person-options';
import * as styles from './triage.css';

export const newTaskDraftName = (messageId: number): string => `new-task-${messageId}`;
export const taskEditName = (taskId: number): string => `task-${taskId}`;

interface TaskFormProps {
  readonly message: Message;
  readonly onClose: () => void;
}

interface TaskFieldsProps {
  readonly message: Message;
  readonly field: (name: string) => object;
  /** A form that opens by itself, with a draft, leaves the page where it is. */
  readonly isFocused: boolean;
}

/** A flaw report's task has no field for words, because they could not be sealed. */
function TaskFields({ message, field, isFocused }: TaskFieldsProps): ReactNode {
  const { kind } = message;
  const hasWords = kind === 'enquiry';
  return (
    <>
      {hasWords && <Input {...field('text')} label="Task" placeholder={followUpText} autoFocus={isFocused} />}
      <div className={styles.shortFields}>
        <Input {...field('dueOn')} label="Due On" type="date" autoFocus={isFocused && !hasWords} />
        {useHasTeam() && (
          <Select {...field('personId')} label="For">
            <option value="">Its assignee</option>
            <PersonOptions kind={kind} />
          </Select>
        )}
      </div>
    </>
  );
}

function readTask(messageId: number, { text, dueOn, personId }: Record<string, string>): object {
  return { messageId, text: text?.trim() ? text : followUpText, dueOn, personId: Number(personId) || null };
}

export function NewTaskForm({ message, today, onClose }: TaskFormProps & { today: string }): ReactNode {
  const name = newTaskDraftName(message.id);
  const add = trpc.task.add.useMutation(repeatOnceOptions);
  const form = useDraftForm({
    name,
    schema: newTaskSchema,
    toInput: (values) => readTask(message.id, values),
    send: add.mutateAsync,
    onSent: onClose,
  });
  const { props, isSending } = form;
  const field = (key: string): object => ({
    ...form.field(key),
    readOnly: isSending,
    defaultValue: key === 'dueOn' ? addDays(today, 1) : undefined,
  });
  function cancel(): void {
    discardDraft(name);
    onClose();
  }
  return (
    <form {...props} aria-label="New task" autoComplete="off" className={styles.taskForm}>
      <TaskFields message={message} field={field} isFocused={!readDraft(name)} />
      <div className={textActions}>
        <Button type="submit" isCompact disabled={isSending}>
          Add Task
        </Button>
        <Button look="text" disabled={isSending} onClick={cancel}>
          Cancel
        </Button>
      </div>
    </form>
  );
}

export function TaskEditor({ message, task, onClose }: TaskFormProps & { task: Task }): ReactNode {
  const { id, text, dueOn, personId } = task;
  const change = trpc.task.change.useMutation();
  const remove = trpc.task.remove.useMutation();
  const { props, field, isSending, close } = useEditForm({
    name: taskEditName(id),
    stored: { text, dueOn, personId },
    schema: newTaskSchema,
    toInput: (values) => readTask(message.id, values),
    send: (changes) => change.mutateAsync({ id, ...changes }),
    onSaved: onClose,
  });
  return (
    <form {...props} aria-label="Change the task" autoComplete="off" className={styles.taskForm}>
      <TaskFields message={message} field={field} isFocused={!hasFieldEdits(taskEditName(task.id))} />
      <FormActions label="Save" isSending={isSending} onCancel={close}>
        <Confirm
          look="text"
          label="Remove"
          question="Remove this task?"
          onConfirm={() => {
            close();
            remove.mutate({ id });
          }}
        >
          It cannot be brought back.
        </Confirm>
      </FormActions>
    </form>
  );
}

import * as z from 'zod/mini';
import { dayField } from './dashboard';
import { earlierValues } from './edits';
import { maxLength } from './limits';
import { idempotencyKeySchema } from './submission';
import { boundedText } from './text';

/** A task's words are never sealed, so a report's tasks all have these. */
export const followUpText = 'Follow up';

export const maxOpenTasks = 50;

const id = z.int32('The id must be a whole number');

const taskFields = {
  text: boundedText('The task', 1, maxLength.line),
  dueOn: dayField('The task’s date'),
  /** A task without a person is for whoever has the lead. */
  personId: z.nullable(id),
};

export const taskSchema = z.object({
  id: z.int(),
  text: z.string(),
  dueOn: z.string(),
  personId: z.nullable(z.int()),
  doneAt: z.nullable(z.string()),
});

export const newTaskSchema = z.object({ messageId: id, ...taskFields, idempotencyKey: idempotencyKeySchema });

export interface TaskFields extends Pick<Task, 'text' | 'dueOn' | 'personId'> {
  readonly isDone: boolean;
}

/** A field that is left out stays as it is. */
export const taskChangeSchema = z.extend(z.partial(z.object({ ...taskFields, isDone: z.boolean() })), {
  id,
  ...earlierValues<TaskFields>(),
});

export type Task = z.output<typeof taskSchema>;
export type NewTask = z.output<typeof newTaskSchema>;
export type TaskChange = z.output<typeof taskChangeSchema>;

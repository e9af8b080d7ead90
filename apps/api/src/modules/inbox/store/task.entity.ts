import { defineEntity, type InferEntity } from '@mikro-orm/core';
import { Message } from './inbox.entity';

export const Task = defineEntity({
  name: 'Task',
  properties: (p) => ({
    id: p.integer().primary().autoincrement(),
    message: () => p.manyToOne(Message).deleteRule('cascade').index(),
    text: p.text(),
    /** A day in the site's time zone, as YYYY-MM-DD. */
    dueOn: p.text(),
    /** A task without a person is for whoever has the lead. */
    personId: p.integer().nullable(),
    doneAt: p.datetime().nullable(),
    /** A hash of the idempotency key and the fields, which identifies a task that was sent twice. */
    fingerprint: p.text().nullable(),
  }),
  indexes: [
    {
      name: 'task_open_index',
      expression: 'create index task_open_index on task (due_on, id) where done_at is null',
    },
  ],
});

export type TaskRow = InferEntity<typeof Task>;

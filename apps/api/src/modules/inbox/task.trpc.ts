import { messageIdSchema } from '@postern/contracts/inbox';
import { newTaskSchema, taskChangeSchema } from '@postern/contracts/task';
import { defineRouters, needs, nothing, router } from '../../http/procedures';
import type { TaskService } from './triage/task.service';

/** The service leaves out the tasks of messages that a person may not read. */
const action = needs('inquiries').output(nothing);

export const taskRouters = defineRouters(({ tasks }: { tasks: TaskService }) => ({
  task: router({
    add: action.input(newTaskSchema).mutation(({ ctx, input }) => tasks.add(input, ctx.actor)),
    change: action.input(taskChangeSchema).mutation(({ ctx, input }) => tasks.change(input, ctx.actor)),
    remove: action.input(messageIdSchema).mutation(({ ctx, input }) => tasks.remove(input.id, ctx.actor)),
  }),
}));

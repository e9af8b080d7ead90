import { addDays, addYears } from '@postern/contracts/days';
import type { TodayRow } from '@postern/contracts/today';
import { longDate } from '../../../shared/dates';
import { trpcClient } from '../../shared/trpc';

type Send = () => Promise<unknown>;

/** Each request states the value that it wants, so it is safe to repeat. */
export interface RowAction {
  readonly send: Send;
  readonly undo?: Send;
  /** Says what follows, if that is not obvious. */
  readonly outcome?: string;
}

/** Gives an action that sets a value, and that is undone by setting the earlier one. */
function toggle<Value>(set: (to: Value, from: Value) => Promise<unknown>, to: Value, from: Value): RowAction {
  return { send: () => set(to, from), undo: () => set(from, to) };
}

export function putOff(row: TodayRow, day: string): RowAction {
  if (row.group === 'task') {
    const { id, dueOn } = row.task;
    return toggle(
      (to, from) => trpcClient.task.change.mutate({ id, dueOn: to, seen: { dueOn: from } }),
      day,
      dueOn,
    );
  }
  function set(until: string | null): Promise<unknown> {
    if ('name' in row) return trpcClient.today.putOffNotice.mutate({ name: row.name, until });
    if (row.group === 'renewal')
      return trpcClient.clients.edit.mutate({ id: row.client.id, putOffUntil: until });
    const { id, activeAt } = row.message;
    return trpcClient.inbox.change.mutate({ id, putOffUntil: until, seenActiveAt: activeAt });
  }
  return { ...toggle(set, day, null), outcome: 'message' in row ? 'A new mail brings it back sooner.' : '' };
}

export function markDone(row: TodayRow, today: string): RowAction {
  if ('name' in row) {
    const { belowId } = row;
    if (!belowId)
      return { ...putOff(row, addDays(today, 1)), outcome: 'It is back tomorrow, if it is still so.' };
    const matching = { filters: { folder: 'other', only: 'unread' }, belowId } as const;
    const send: Send = () => trpcClient.inbox.bulk.mutate({ action: 'read', ids: [], matching });
    return { send, outcome: 'They are marked as read.' };
  }
  if (row.group === 'renewal') {
    const { id, renewOn } = row.client;
    const next = addYears(renewOn, 1);
    const set = (to: string, from: string): Promise<unknown> =>
      trpcClient.clients.edit.mutate({ id, renewOn: to, seen: { renewOn: from } });
    return { ...toggle(set, next, renewOn), outcome: `The next renewal is on ${longDate(next)}.` };
  }
  if (row.group === 'task')
    return toggle((isDone) => trpcClient.task.change.mutate({ id: row.task.id, isDone }), true, false);
  const { id, activeAt: seenActiveAt } = row.message;
  const field = row.group === 'silent' ? 'ignoresSilence' : 'isDone';
  return {
    ...toggle((value) => trpcClient.inbox.change.mutate({ id, [field]: value, seenActiveAt }), true, false),
    outcome: 'A new mail brings it back.',
  };
}

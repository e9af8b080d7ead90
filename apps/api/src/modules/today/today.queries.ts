import { findStandIn } from '@postern/contracts/away';
import { addDays, dayMs } from '@postern/contracts/days';
import { permissionByKind } from '@postern/contracts/team';
import { renewalWithinDays, silentAfterDays } from '@postern/contracts/today';
import { maxCount, type Need } from '@postern/contracts/workflow';
import type { Query, SqlValue } from '../../db/sql';
import { may, type Actor } from '../../platform/actor';
import type { Colleague } from '../auth/team.service';

/** Says for whom Today is made, and when. */
export interface View {
  readonly actor: Actor;
  readonly team: readonly Colleague[];
  readonly isMine: boolean;
  readonly now: Date;
  readonly today: string;
}

/** Holds the parts of a query for one group. Each reads an index in its order, and so can stop at a limit. */
export interface GroupQuery {
  readonly columns: string;
  /** This holds the tables and the conditions. */
  readonly from: string;
  readonly order: string;
  readonly values: SqlValue[];
}

const isNotPutOff = '(put_off_until is null or put_off_until <= ?)';

/** Gives the condition for the messages that a person may open and, in Mine, whose `ownerSql` they stand in for. */
function buildAccessSql({ actor, team, isMine }: View, ownerSql: string): string {
  const kinds = (['enquiry', 'report'] as const).filter((kind) => may(actor, permissionByKind[kind]));
  const conditions = kinds.map((kind) => {
    const covered = team.filter(({ id }) => findStandIn(team, id, permissionByKind[kind])?.id === actor.id);
    const ids = [0, actor.id ?? 0, ...covered.map(({ id }) => id)];
    return `kind = '${kind}'${isMine ? ` and coalesce(${ownerSql}, 0) in (${ids.join(', ')})` : ''}`;
  });
  return `(${conditions.join(' or ')})`;
}

/** Whoever has waited longest comes first. */
export function describeConversations(view: View, need: Need): GroupQuery {
  const latest = need === 'silent' ? view.now.getTime() - silentAfterDays * dayMs : Number.MAX_SAFE_INTEGER;
  return {
    columns: 'id, need_since as since',
    from: `message where need = '${need}' and need_since <= ? and ${isNotPutOff} and ${buildAccessSql(view, 'assignee_id')}`,
    order: 'need_since, id',
    values: [latest, view.today],
  };
}

export function describeTasks(view: View): GroupQuery {
  return {
    columns: 'task.id, message_id as "messageId", text, due_on as "dueOn", person_id as "personId"',
    // SQLite never reorders a cross join, so it starts from the few tasks and not from the many messages.
    from: `task cross join message where done_at is null and due_on <= ? and message.id = message_id
      and folder <> 'spam' and ${buildAccessSql(view, 'person_id, assignee_id')}`,
    order: 'due_on, task.id',
    values: [view.today],
  };
}

export function describeRenewals({ today }: View): GroupQuery {
  return {
    columns: `id, name, renew_on as "renewOn", (select value_cents from message
      where client_id = client.id and status = 'won' order by won_at desc limit 1) as cents`,
    from: `client where renew_on <= ? and ${isNotPutOff}`,
    order: 'renew_on, id',
    values: [addDays(today, renewalWithinDays), today],
  };
}

export function buildRowsQuery({ columns, from, order, values }: GroupQuery, limit: number): Query {
  return { sql: `select ${columns} from ${from} order by ${order} limit ${limit}`, values };
}

export function buildCountQuery({ from, values }: GroupQuery): Query {
  return { sql: `select count(*) as count from (select 1 from ${from} limit ${maxCount}) as found`, values };
}

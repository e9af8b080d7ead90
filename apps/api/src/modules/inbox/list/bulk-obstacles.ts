import { standingOf, type BulkRequest, type BulkResult } from '@postern/contracts/inbox-bulk';
import type { Tx } from '../../../db/tx';
import type { Actor } from '../../../platform/actor';
import type { Colleague } from '../../auth/team.service';
import { hasWaitingReply } from '../people/turn';
import { Message, type MessageRow } from '../store/inbox.entity';
import { ThreadEntry } from '../store/thread.entity';
import { listVisibleKinds, mayOpen } from '../store/visibility';

const fields = ['heading', 'kind', 'status', 'spamReason', 'assigneeId'] as const;

type Row = Pick<MessageRow, 'id' | (typeof fields)[number]>;

export const closedStatusOf = (kind: MessageRow['kind']): 'dismissed' | 'lost' =>
  kind === 'report' ? 'dismissed' : 'lost';

function readStanding(
  { status, spamReason = null, assigneeId = null }: Row,
  { action }: BulkRequest,
): string {
  return standingOf({ status, spamReason, assigneeId }, action);
}

/** A message that a colleague has put where the action would needs no mention. */
function findMove(row: Row, request: BulkRequest): string | undefined {
  const { action, seen } = request;
  if (action === 'read' || action === 'unread' || action === 'assign') return undefined;
  const standing = readStanding(row, request);
  const wanted = { close: closedStatusOf(row.kind), spam: 'spam', notSpam: row.status, delete: '' }[action];
  return [wanted, seen?.[row.id] ?? standing].includes(standing) ? undefined : `is now marked as ${standing}`;
}

/** A row beyond those that the list showed had the assignee whom the filters name, if they name one. */
function findSeenAssignee(id: number, { seen, matching }: BulkRequest, actor: Actor): string | undefined {
  const { only, assigneeId } = matching?.filters ?? {};
  if (only === 'unassigned') return String(null);
  return seen?.[id] ?? (only === 'mine' ? actor.id : assigneeId)?.toString();
}

function findAssignmentObstacle(
  row: Row,
  request: BulkRequest,
  actor: Actor,
  team: readonly Colleague[],
): string | undefined {
  const nameOf = (id: MessageRow['assigneeId']): string =>
    id ? team.find((person) => person.id === id)?.name || 'the owner' : 'nobody';
  const assignee = team.find(({ id }) => id === request.assigneeId);
  if (row.kind === 'other') return 'is in Other, where nothing is assigned';
  if (assignee && !mayOpen(assignee, row.kind))
    return `is a flaw report, which ${nameOf(assignee.id)} may not open`;
  const standing = readStanding(row, request);
  const expected = [String(request.assigneeId), findSeenAssignee(row.id, request, actor) ?? standing];
  return expected.includes(standing) ? undefined : `is now assigned to ${nameOf(row.assigneeId)}`;
}

/** A new mail brings even a closed deal back to Open, and must not be put away before anyone has seen it. */
async function findIdsWithNewMail(
  tx: Tx,
  ids: number[],
  { action, belowEntryId }: BulkRequest,
): Promise<number[]> {
  if (belowEntryId === undefined || !['read', 'spam', 'close', 'delete'].includes(action)) return [];
  const entries = await tx.find(
    ThreadEntry,
    { message: ids, id: { $gte: belowEntryId }, direction: 'in', isAutomatic: false },
    { fields: ['message'], disableIdentityMap: true },
  );
  return entries.map(({ message }) => message.id);
}

/** Finds the messages that a bulk action must leave alone, each with its reason. Call it under the inbox's lock. */
export async function findObstacles(
  tx: Tx,
  ids: readonly number[],
  request: BulkRequest,
  actor: Actor,
  team: readonly Colleague[] = [],
): Promise<BulkResult['skipped']> {
  const rows = await tx.find(
    Message,
    { id: [...ids], kind: listVisibleKinds(actor) },
    { fields, orderBy: { id: 'desc' }, disableIdentityMap: true },
  );
  const idsWithNewMail = await findIdsWithNewMail(tx, [...ids], request);
  async function findReason(row: Row): Promise<string | undefined> {
    if (request.action === 'assign') return findAssignmentObstacle(row, request, actor, team);
    if (idsWithNewMail.includes(row.id)) return 'has a new mail';
    if (request.action === 'spam' && (await hasWaitingReply(tx, row.id)))
      return 'is waiting for its reply to be mailed';
    return findMove(row, request);
  }
  const skipped: BulkResult['skipped'] = [];
  for (const row of rows) {
    const reason = await findReason(row);
    if (reason) skipped.push({ id: row.id, name: row.heading, reason });
  }
  return skipped;
}

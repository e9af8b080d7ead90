import { randomUUID } from 'node:crypto';
import type { ObjectQuery } from '@mikro-orm/core';
import type { MessageChange } from '@postern/contracts/inbox';
import {
  bulkRequestSize,
  type BulkAction,
  type BulkRequest,
  type BulkResult,
  type CountRequest,
  type MatchingCount,
} from '@postern/contracts/inbox-bulk';
import { isClosed } from '@postern/contracts/workflow';
import type { Database } from '../../../db/database';
import { requirePermission, type Actor } from '../../../platform/actor';
import { Refusal } from '../../../platform/errors';
import type { TeamService } from '../../auth/team.service';
import type { MessageWriter } from '../message/message-writer.service';
import { inBatches } from '../store/in-batches';
import type { MessageRow } from '../store/inbox.entity';
import { mayBeGiven } from '../store/visibility';
import type { TriageService } from '../triage/triage.service';
import { closedStatusOf, findObstacles } from './bulk-obstacles';
import type { InboxService } from './inbox.service';
import type { PrivacyService } from './privacy.service';

const idsPerCount = 10_000;

interface BulkChange {
  /** The action leaves any other message alone. */
  readonly appliesTo: ObjectQuery<MessageRow>;
  readonly describe: (row: MessageRow, request: BulkRequest) => Omit<MessageChange, 'id'>;
}

const changes: Readonly<Record<Exclude<BulkAction, 'delete'>, BulkChange>> = {
  read: { appliesTo: {}, describe: () => ({ isRead: true }) },
  unread: { appliesTo: {}, describe: () => ({ isRead: false }) },
  spam: { appliesTo: { folder: ['open', 'closed'] }, describe: () => ({ isSpam: true }) },
  notSpam: { appliesTo: { folder: 'spam' }, describe: () => ({ isSpam: false }) },
  assign: { appliesTo: {}, describe: (_, { assigneeId }) => ({ assigneeId }) },
  close: {
    appliesTo: { folder: 'open' },
    // A won deal is in Open while it waits on us, and stays won.
    describe: ({ kind, status }) => ({
      ...(isClosed(status) ? { isDone: true } : { status: closedStatusOf(kind) }),
      isRead: true,
    }),
  },
};

type Outcome = Omit<BulkResult, 'nextBelowId'>;

function leaveOut(ids: readonly number[], skipped: Outcome['skipped']): number[] {
  return ids.filter((id) => !skipped.some((message) => message.id === id));
}

/** Marks, moves, assigns or deletes many messages, in short transactions. Work that is cut off can simply be asked for again. */
export class BulkService {
  constructor(
    private readonly db: Database,
    private readonly inbox: InboxService,
    private readonly triage: TriageService,
    private readonly privacy: PrivacyService,
    private readonly team: TeamService,
    private readonly writer: MessageWriter,
  ) {}

  async count({ matching, ids: leftOutIds }: CountRequest, actor: Actor): Promise<MatchingCount> {
    const leftOut = new Set(leftOutIds);
    const total = { count: 0, idSum: 0 };
    let ids: number[] = [];
    do {
      ids = await this.inbox.findMatchingIds(
        { ...matching, belowId: ids.at(-1) ?? matching.belowId },
        idsPerCount,
        actor,
      );
      for (const id of ids.filter((found) => !leftOut.has(found))) {
        total.count += 1;
        total.idSum += id;
      }
    } while (ids.length === idsPerCount);
    return total;
  }

  async apply(request: BulkRequest, actor: Actor): Promise<BulkResult> {
    const { action, ids, matching } = request;
    if (action === 'delete') requirePermission(actor, 'erasure');
    if (!matching) return { ...(await this.applyTo(ids, request, actor)), nextBelowId: null };
    const found = await this.inbox.findMatchingIds(matching, bulkRequestSize, actor);
    const chosen = found.filter((id) => !ids.includes(id));
    return {
      ...(await this.applyTo(chosen, request, actor)),
      nextBelowId: found[bulkRequestSize - 1] ?? null,
    };
  }

  private async applyTo(ids: readonly number[], request: BulkRequest, actor: Actor): Promise<Outcome> {
    if (request.action === 'delete') {
      // A transaction may run twice, and its batch then counts once.
      const skippedByBatch = new Map<readonly number[], Outcome['skipped']>();
      const changedCount = await this.privacy.deleteMessages(
        ids,
        'Deleted selected messages',
        actor,
        async (tx, batch) => {
          const skipped = await findObstacles(tx, batch, request, actor);
          skippedByBatch.set(batch, skipped);
          return leaveOut(batch, skipped);
        },
      );
      return { changedCount, skipped: [...skippedByBatch.values()].flat() };
    }
    const { appliesTo, describe } = changes[request.action];
    const isLot = !!request.matching || ids.length > 1;
    const lotKey = isLot ? request.idempotencyKey || randomUUID() : undefined;
    const total: Outcome = { changedCount: 0, skipped: [] };
    for await (const batch of inBatches(ids)) {
      const outcome = await this.db.write(async (tx) => {
        const candidates = await this.writer.openAll(tx, { ...appliesTo, id: batch }, actor);
        const team = await this.team.listColleagues(tx);
        const isAssigning = request.action === 'assign' && request.assigneeId !== null;
        if (isAssigning && !mayBeGiven(team, request.assigneeId, 'enquiry'))
          throw new Refusal('invalid', 'That person may not open the inbox.');
        const skipped = await findObstacles(tx, batch, request, actor, team);
        const chosenIds = leaveOut(batch, skipped);
        const changed: MessageRow[] = [];
        for (const opened of candidates.filter(({ row }) => chosenIds.includes(row.id)))
          if (await this.triage.apply(opened, { id: opened.row.id, ...describe(opened.row, request) }, team))
            changed.push(opened.row);
        if (isAssigning) await this.triage.tellAssignee(tx, changed, actor, team, lotKey);
        return { changedCount: changed.length, skipped };
      });
      total.changedCount += outcome.changedCount;
      total.skipped.push(...outcome.skipped);
    }
    return total;
  }
}

import type { FilterQuery } from '@mikro-orm/core';
import type { MessageChange } from '@postern/contracts/inbox';
import {
  bulkRequestSize,
  type BulkAction,
  type BulkRequest,
  type BulkResult,
  type CountRequest,
  type MatchingCount,
} from '@postern/contracts/inbox-bulk';
import type { Database } from '../../db/database';
import { requirePermission, type Actor } from '../../platform/actor';
import type { TeamService } from '../auth/team.service';
import { inBatches } from './in-batches';
import { Message, type MessageRow } from './inbox.entity';
import type { InboxService } from './inbox.service';
import type { PrivacyService } from './privacy.service';
import { lockMessages } from './store-message';
import type { TriageService } from './triage.service';
import { listVisibleKinds } from './visibility';

const idsPerCount = 10_000;

interface BulkChange {
  /** The action leaves any other message alone. */
  readonly appliesTo: FilterQuery<MessageRow> & object;
  readonly describe: (row: MessageRow) => Omit<MessageChange, 'id'>;
}

const changes: Readonly<Record<Exclude<BulkAction, 'delete'>, BulkChange>> = {
  read: { appliesTo: {}, describe: () => ({ isRead: true }) },
  unread: { appliesTo: {}, describe: () => ({ isRead: false }) },
  spam: { appliesTo: { spamReason: null }, describe: () => ({ isSpam: true }) },
  notSpam: { appliesTo: { folder: 'spam' }, describe: () => ({ isSpam: false }) },
  close: {
    appliesTo: { folder: 'open' },
    describe: ({ kind }) => ({ status: kind === 'report' ? 'dismissed' : 'lost', isRead: true }),
  },
};

/** Marks, moves or deletes many messages, in short transactions. Work that is cut off can simply be asked for again. */
export class BulkService {
  constructor(
    private readonly db: Database,
    private readonly inbox: InboxService,
    private readonly triage: TriageService,
    private readonly privacy: PrivacyService,
    private readonly team: TeamService,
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

  async apply({ action, ids, matching }: BulkRequest, actor: Actor): Promise<BulkResult> {
    if (action === 'delete') requirePermission(actor, 'erasure');
    if (!matching) return { changedCount: await this.applyTo(ids, action, actor), nextBelowId: null };
    const found = await this.inbox.findMatchingIds(matching, bulkRequestSize, actor);
    const chosen = found.filter((id) => !ids.includes(id));
    return {
      changedCount: await this.applyTo(chosen, action, actor),
      nextBelowId: found[bulkRequestSize - 1] ?? null,
    };
  }

  private async applyTo(ids: readonly number[], action: BulkAction, actor: Actor): Promise<number> {
    if (action === 'delete') return this.privacy.deleteMessages(ids, 'Deleted selected messages', actor);
    const { appliesTo, describe } = changes[action];
    let count = 0;
    for await (const batch of inBatches(ids)) {
      count += await this.db.write(async (tx) => {
        await lockMessages(this.db, tx);
        const team = await this.team.listColleagues(tx);
        let changed = 0;
        for (const row of await tx.find(Message, { ...appliesTo, id: batch, kind: listVisibleKinds(actor) }))
          if (await this.triage.apply(tx, row, { id: row.id, ...describe(row) }, actor, team)) changed += 1;
        return changed;
      });
    }
    return count;
  }
}

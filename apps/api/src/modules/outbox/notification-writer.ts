import type { FilterQuery } from '@mikro-orm/core';
import type { Database } from '../../db/database';
import type { Tx } from '../../db/tx';
import type { CopyChange, ListListeners } from '../listeners';
import { Notification, type NotificationRow } from './outbox.entity';

export type NotificationFilter = FilterQuery<NotificationRow>;

const copyStates: Readonly<Record<NotificationRow['state'], CopyChange['state']>> = {
  pending: 'waiting',
  delivered: 'sent',
  failed: 'failed',
  dismissed: 'cancelled',
};

/** Every change of a notification's state or error goes through here, so that the inbox hears of each copy of a reply. */
export class NotificationWriter {
  constructor(
    private readonly db: Database,
    private readonly listListeners: ListListeners,
  ) {}

  /** Returns how many rows matched. */
  async update(tx: Tx, filter: NotificationFilter, changes: Partial<NotificationRow>): Promise<number> {
    for (const row of await this.lockCopies(tx, filter)) {
      const { replyId, recipient: address, state, lastError } = { ...row, ...changes };
      const error = lastError ?? null;
      if (!replyId || !address || (state === row.state && error === (row.lastError ?? null))) continue;
      for (const tell of this.listListeners('copyChanged'))
        await tell(tx, { replyId, address, state: copyStates[state], error });
    }
    return tx.nativeUpdate(Notification, filter, changes);
  }

  /** Takes the inbox's own lock. With a second lock, a cancellation and the end of an attempt could deadlock. */
  lock(tx: Tx): Promise<void> {
    return this.db.lock(tx, 'messages');
  }

  /** The copies are read under the lock, so that the inbox is never told of a change that another has overtaken. */
  private async lockCopies(tx: Tx, filter: NotificationFilter): Promise<NotificationRow[]> {
    const copies = { $and: [filter, { recipient: { $ne: null } }] };
    if ((await tx.count(Notification, copies)) === 0) return [];
    await this.lock(tx);
    return tx.find(Notification, copies, { orderBy: { id: 'asc' }, disableIdentityMap: true });
  }
}

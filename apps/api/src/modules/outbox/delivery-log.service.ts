import type { Delivery, DeliveryPage, DeliveryQuery, OutboxStatus } from '@postern/contracts/outbox';
import type { Database } from '../../db/database';
import type { Channels } from './channels';
import { Notification, type NotificationRow } from './outbox.entity';

const pageSize = 25;
export const undelivered: { state: Delivery['state'][] } = { state: ['pending', 'failed'] };
const troubled = { ...undelivered, lastError: { $ne: null } };

export function toDelivery(row: NotificationRow): Delivery {
  const { id, channel, label, state, attempts } = row;
  const times = { pending: row.nextAttemptAt, delivered: row.deliveredAt, failed: null, dismissed: null };
  return {
    id,
    channel,
    label,
    state,
    attempts,
    messageId: row.messageId ?? null,
    recipient: row.recipient ?? null,
    lastError: row.lastError ?? null,
    canRetry: row.payload !== '',
    reply: row.reply ?? null,
    createdAt: row.createdAt.toISOString(),
    at: times[state]?.toISOString() ?? null,
  };
}

/** Shows the operator what became of the queued notifications. */
export class DeliveryLogService {
  constructor(
    private readonly db: Database,
    private readonly channels: Channels,
  ) {}

  async getStatus(): Promise<OutboxStatus> {
    const channels = await this.channels.describe();
    return { ...channels, troubled: await this.db.read((em) => em.count(Notification, troubled)) };
  }

  /** Counts the undelivered notifications that have an error, and gives that of the newest. A failed reply is left out. */
  async summarizeTrouble(): Promise<{ count: number; lastError: string }> {
    const filter = { ...troubled, $or: [{ replyId: null }, { state: 'pending' as const }] };
    const [[newest], count] = await this.db.read((em) =>
      em.findAndCount(Notification, filter, { fields: ['lastError'], orderBy: { id: 'desc' }, limit: 1 }),
    );
    return { count, lastError: newest?.lastError ?? '' };
  }

  async list({ messageId, onlyUndelivered, cursor }: DeliveryQuery): Promise<DeliveryPage> {
    const filter = {
      ...(messageId !== undefined && { messageId }),
      ...(onlyUndelivered && undelivered),
      ...(cursor ? { id: { $lt: cursor } } : {}),
    };
    const rows = await this.db.read((em) =>
      em.find(Notification, filter, { orderBy: { id: 'desc' }, limit: pageSize + 1 }),
    );
    const deliveries = rows.slice(0, pageSize).map(toDelivery);
    return { deliveries, nextCursor: rows.length > pageSize ? (deliveries.at(-1)?.id ?? null) : null };
  }
}

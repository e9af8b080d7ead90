import { defineEntity, type InferEntity } from '@mikro-orm/core';
import type { Channel, Delivery } from '@postern/contracts/outbox';

/** One notice on its way through one channel. */
export const Notification = defineEntity({
  name: 'Notification',
  properties: (p) => ({
    id: p.integer().primary().autoincrement(),
    /** The same on every attempt, so a receiver can drop a repeat. */
    uid: p.text(),
    channel: p.text().$type<Channel>(),
    label: p.text(),
    messageId: p.integer().nullable().index(),
    /** Names a notice that must not be queued twice. */
    once: p.text().nullable().unique(),
    /** What the channel sends, as JSON. Emptied when it is delivered or dismissed. */
    payload: p.text(),
    state: p.text().$type<Delivery['state']>(),
    attempts: p.integer(),
    lastError: p.text().nullable(),
    createdAt: p.datetime(),
    nextAttemptAt: p.datetime(),
    giveUpAt: p.datetime(),
    /** Until then, a worker is sending it and no other may. */
    leasedUntil: p.datetime(),
    deliveredAt: p.datetime().nullable(),
  }),
  indexes: [{ properties: ['state', 'channel', 'nextAttemptAt'] }],
});

export type NotificationRow = InferEntity<typeof Notification>;

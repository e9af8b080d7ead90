import { defineEntity, type InferEntity } from '@mikro-orm/core';
import type { Channel, Delivery } from '@postern/contracts/outbox';

/** A queued or sent notification. One that goes by both mail and webhook has a row for each. */
export const Notification = defineEntity({
  name: 'Notification',
  properties: (p) => ({
    id: p.integer().primary().autoincrement(),
    /** Every attempt sends this same id, so a receiver can discard a duplicate. */
    uid: p.text(),
    channel: p.text().$type<Channel>(),
    label: p.text(),
    messageId: p.integer().nullable().index(),
    personId: p.integer().nullable(),
    replyId: p.integer().nullable(),
    /** The deduplication key of a notification that must be queued only once, such as a daily summary. */
    once: p.text().nullable().unique(),
    /** The content to send, as JSON. It is emptied when the notification is delivered or dismissed. */
    payload: p.text(),
    state: p.text().$type<Delivery['state']>(),
    attempts: p.integer(),
    lastError: p.text().nullable(),
    /** The receiver's reply to a test that it accepted. Other replies are not kept, as they may repeat the content. */
    reply: p.text().nullable(),
    createdAt: p.datetime(),
    nextAttemptAt: p.datetime(),
    giveUpAt: p.datetime(),
    /** Workers skip the notification until this time, because one is sending it or the receiver asked for a wait. */
    leasedUntil: p.datetime(),
    deliveredAt: p.datetime().nullable(),
  }),
  indexes: [{ properties: ['state', 'channel', 'nextAttemptAt'] }],
});

export type NotificationRow = InferEntity<typeof Notification>;

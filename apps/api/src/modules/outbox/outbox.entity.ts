import { defineEntity, type InferEntity } from '@mikro-orm/core';
import type { Channel, Delivery } from '@postern/contracts/outbox';

/** A queued or sent notification. It has a row for each channel, and a reply has one for each recipient. */
export const Notification = defineEntity({
  name: 'Notification',
  properties: (p) => ({
    id: p.integer().primary().autoincrement(),
    /** Every attempt sends this same id, so a receiver can discard a duplicate. */
    uid: p.text().index(),
    channel: p.text().$type<Channel>(),
    label: p.text(),
    messageId: p.integer().nullable().index(),
    personId: p.integer().nullable(),
    replyId: p.integer().nullable().index(),
    /** The address that this copy of a reply goes to. */
    recipient: p.text().nullable(),
    /** The thread entry that a notice quotes. */
    entryId: p.integer().nullable(),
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

/** What this installation knows of its own mail and of the mail server. Unlike a secret, it is in every backup. */
export const MailFact = defineEntity({
  name: 'MailFact',
  properties: (p) => ({ name: p.text().primary(), value: p.text() }),
});

export type NotificationRow = InferEntity<typeof Notification>;

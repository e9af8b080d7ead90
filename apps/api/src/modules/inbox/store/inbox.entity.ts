import { defineEntity, type InferEntity } from '@mikro-orm/core';
import type { RoutingReason } from '@postern/contracts/routing';
import type { Folder, Kind, Status } from '@postern/contracts/workflow';

/** An enquiry, a report or a mail in Other. They share a table, because each can become another and keep its thread and files. */
export const Message = defineEntity({
  name: 'Message',
  properties: (p) => ({
    id: p.integer().primary().autoincrement(),
    kind: p.text().$type<Kind>(),
    date: p.datetime(),
    /** The sender's name, or a report's title. */
    heading: p.text(),
    /** An enquiry's message, or a report's description. */
    body: p.text(),
    email: p.text().nullable(),
    status: p.text().$type<Status>(),

    // A message that came by mail has that mail's subject and Message-ID, and the reason why it landed here.
    subject: p.text().nullable(),
    mailId: p.text().nullable().index(),
    reason: p.text().$type<RoutingReason>().nullable(),
    isOpeningDeleted: p.boolean().default(false),
    /** Something was deleted from the thread, so later mail is stored without the history that could quote it. */
    dropsQuotes: p.boolean().default(false),

    // The turn is derived in turn.ts. A colleague's mark holds until an entry with a higher id comes.
    turn: p.text().$type<'us' | 'them'>().nullable(),
    turnMark: p.text().$type<'us' | 'them' | 'done'>().nullable(),
    turnMarkedAfter: p.integer().nullable(),

    // These columns are for mail in Other only.
    isAboutReport: p.boolean().default(false),
    expiresAt: p.datetime().nullable().index(),

    // These columns are for enquiries only.
    company: p.text().nullable(),
    phone: p.text().nullable(),
    service: p.text().nullable(),
    byPhone: p.boolean(),
    firstReplyAt: p.datetime().nullable(),
    /** A qualified enquiry that is later lost keeps the flag, so the pipeline still counts it as qualified. */
    wasQualified: p.boolean(),
    valueCents: p.bigint('number').nullable(),
    /** An enquiry has a time here only while its status is won. */
    wonAt: p.datetime().nullable(),
    clientId: p.integer().nullable().index(),
    lostReason: p.text().nullable(),
    /** Without a landing page, this is the channel that the enquiry came by, such as Email. */
    source: p.text().nullable(),
    medium: p.text().nullable(),
    campaign: p.text().nullable(),
    landingPage: p.text().nullable(),

    // These columns are for reports only.
    location: p.text().nullable(),
    isUrgent: p.boolean(),
    /** A sealed report also has a row in `seal`. */
    isSealed: p.boolean().default(false),

    /** A message counts as read once anyone has read it. See unread.ts. */
    isRead: p.boolean(),
    assigneeId: p.integer().nullable().index(),
    /** A message is spam if and only if it has a reason here. */
    spamReason: p.text().nullable(),
    /** A day in the site's time zone, as YYYY-MM-DD. */
    followUpOn: p.text().nullable(),
    /** True once the message needs no further reminder or, for spam, no mention in the daily summary. */
    wasReminded: p.boolean(),
    /** How the operator hears of its arrival. It is null for spam, for a phone lead, and after the digest. */
    notice: p.text().$type<'own' | 'awaits-digest'>().nullable(),
    /** When a receipt was queued for its sender. */
    receiptAt: p.datetime().nullable(),

    // The folder and the rank are derived in folder.ts. They are stored so that an index can serve the list.
    folder: p.text().$type<Folder>(),
    rank: p.integer(),
    /** The email address in lower case, by which a privacy request finds a person's messages. */
    emailKey: p.text().nullable().index(),
    /** Its people or its kind have changed, and `ContactService` has yet to follow. */
    needsContacts: p.boolean().default(false),
    /** Its client was chosen by hand or by an import, so `ContactService` leaves that as it is. */
    isClientChosen: p.boolean().default(false),
    /** The firm started it for a client's renewal, so its first message is not the lead's own words. */
    isRenewal: p.boolean().default(false),
    /** The spam check finds repeated texts by this hash. */
    bodyHash: p.text(),
    /** A hash of the idempotency key and the fields, which identifies a form that was submitted twice. */
    fingerprint: p.text().nullable().unique(),
  }),
  indexes: [
    { properties: ['folder', 'rank', 'id'] },
    { properties: ['folder', 'isRead'] },
    { properties: ['folder', 'followUpOn'] },
    { properties: ['folder', 'wasReminded', 'date'] },
    { properties: ['bodyHash', 'date'] },
    { properties: ['notice', 'date'] },
    { properties: ['date'] },
    { properties: ['needsContacts', 'id'] },
    // Without this one, the reply figures would read through a whole wave of spam each time the inbox reloads.
    // Its second column lets them pass over a wave of unanswered inquiries without reading those rows.
    {
      name: 'message_not_spam_index',
      expression:
        'create index message_not_spam_index on message (date, first_reply_at) where spam_reason is null',
    },
  ],
});

/** A private note, or a line of a message's history. */
export const MessageEntry = defineEntity({
  name: 'MessageEntry',
  properties: (p) => ({
    id: p.integer().primary().autoincrement(),
    message: () => p.manyToOne(Message).deleteRule('cascade').index(),
    isNote: p.boolean(),
    personId: p.integer().nullable(),
    date: p.datetime(),
    /** A note has its text here, and so has a line of history from before there were events. */
    text: p.text(),
    /** A line of the history has a `HistoryEvent` here, as JSON. */
    event: p.text().nullable(),
    /** A hash of a note's idempotency key and text, which identifies a note that was sent twice. */
    fingerprint: p.text().nullable(),
    /** A change of status keeps here what it overwrote. See status-undo.ts. */
    undo: p.text().nullable(),
  }),
});

/** A mark says that a person has not read a message that a colleague has. */
export const UnreadMark = defineEntity({
  name: 'UnreadMark',
  properties: (p) => ({
    personId: p.integer().primary(),
    message: () => p.manyToOne(Message).primary().deleteRule('cascade').index(),
  }),
});

export type MessageRow = InferEntity<typeof Message>;
export type MessageEntryRow = InferEntity<typeof MessageEntry>;

import { defineEntity, type InferEntity } from '@mikro-orm/core';
import type { Folder, Status } from '@postern/contracts/workflow';

/** An enquiry or a report. They share a table because they share ids, folders, notes and search. */
export const Message = defineEntity({
  name: 'Message',
  properties: (p) => ({
    id: p.integer().primary().autoincrement(),
    kind: p.text().$type<'enquiry' | 'report'>(),
    date: p.datetime(),
    /** An enquiry's name, or a report's title. */
    heading: p.text(),
    /** An enquiry's message, or a report's description. */
    body: p.text(),
    email: p.text().nullable(),
    status: p.text().$type<Status>(),

    company: p.text().nullable(),
    phone: p.text().nullable(),
    service: p.text().nullable(),
    byPhone: p.boolean(),
    firstReplyAt: p.datetime().nullable(),
    /** Stays true when it is then lost. */
    wasQualified: p.boolean(),
    /** Counts only while it is won, and outlives a wrong tap on another status. */
    valueCents: p.bigint('number').nullable(),
    lostReason: p.text().nullable(),
    source: p.text().nullable(),
    medium: p.text().nullable(),
    campaign: p.text().nullable(),
    landingPage: p.text().nullable(),

    location: p.text().nullable(),
    isUrgent: p.boolean(),

    isRead: p.boolean(),
    spamReason: p.text().nullable(),
    followUpOn: p.text().nullable(),
    /** Whether the operator was told that it is nearly overdue or, for spam, that it came. */
    wasReminded: p.boolean(),

    /** These two follow from the fields above, and are kept so that an index can serve the list. */
    folder: p.text().$type<Folder>(),
    rank: p.integer(),
    /** The address in lower case. */
    emailKey: p.text().nullable().index(),
    bodyHash: p.text(),
    /** A hash of the idempotency key and the fields, by which a repeat is known. */
    fingerprint: p.text().nullable().unique(),
  }),
  indexes: [
    { properties: ['folder', 'rank', 'id'] },
    { properties: ['folder', 'isRead'] },
    { properties: ['folder', 'followUpOn'] },
    { properties: ['folder', 'wasReminded', 'date'] },
    { properties: ['bodyHash', 'date'] },
    { properties: ['date'] },
  ],
});

/** A private note, or a line of a message's history. */
export const MessageEntry = defineEntity({
  name: 'MessageEntry',
  properties: (p) => ({
    id: p.integer().primary().autoincrement(),
    message: () => p.manyToOne(Message).deleteRule('cascade').index(),
    isNote: p.boolean(),
    date: p.datetime(),
    text: p.text(),
  }),
});

export type MessageRow = InferEntity<typeof Message>;

import { defineEntity, type InferEntity } from '@mikro-orm/core';
import type { RoutingReason } from '@postern/contracts/routing';
import { Message } from './inbox.entity';

/** A mail in or out, or a message at a report's private page. A note is a mail that no participant got. */
export const ThreadEntry = defineEntity({
  name: 'ThreadEntry',
  properties: (p) => ({
    id: p.integer().primary().autoincrement(),
    message: () => p.manyToOne(Message).deleteRule('cascade').index(),
    direction: p.text().$type<'in' | 'out' | 'note'>(),
    date: p.datetime(),
    /** The author's own words, without what they quote. */
    text: p.text(),
    subject: p.text().nullable(),
    /** The author's name and the address to answer at. An incoming entry with neither is the lead's own. */
    name: p.text().nullable(),
    address: p.text().nullable(),
    mailId: p.text().nullable().index(),
    personId: p.integer().nullable(),
    isAutomatic: p.boolean(),
    isOnPage: p.boolean().default(false),
    reason: p.text().$type<RoutingReason>().nullable(),
    fingerprint: p.text().nullable(),
  }),
  indexes: [{ properties: ['message', 'date', 'id'] }],
});

/** A mail's text with its quoted history. It has a table of its own, so that reading a thread never passes over it. */
export const WholeText = defineEntity({
  name: 'WholeText',
  properties: (p) => ({
    entry: () => p.oneToOne(ThreadEntry).primary().deleteRule('cascade'),
    text: p.text(),
  }),
});

/** An author or a recipient of one mail. Without an entry, the mail is the first message. */
export const Party = defineEntity({
  name: 'Party',
  properties: (p) => ({
    id: p.integer().primary().autoincrement(),
    message: () => p.manyToOne(Message).deleteRule('cascade').index(),
    entryId: p.integer().nullable().index(),
    /** A mail whose author wants answers at another address has two rows of `from`. */
    field: p.text().$type<'from' | 'to' | 'cc'>(),
    email: p.text(),
    emailKey: p.text(),
    name: p.text(),
    /** Only a recipient of the firm's mail has a state. */
    state: p.text().$type<'waiting' | 'sent' | 'failed' | 'cancelled'>().nullable(),
    error: p.text().nullable(),
    /** When the mail server accepted this copy. The time stays if the copy then comes back. */
    sentAt: p.datetime().nullable(),
  }),
  // The firm's own address is in most threads, so the address alone would narrow nothing down.
  indexes: [{ properties: ['emailKey', 'message'] }],
});

/** Someone outside the firm who wrote in a thread, got one of its mails, or was added. */
export const Participant = defineEntity({
  name: 'Participant',
  properties: (p) => ({
    id: p.integer().primary().autoincrement(),
    message: () => p.manyToOne(Message).deleteRule('cascade').index(),
    email: p.text(),
    emailKey: p.text(),
    name: p.text(),
    isRemoved: p.boolean().default(false),
    /** Says why the last mail to this address did not arrive. */
    bounce: p.text().nullable(),
  }),
  indexes: [{ properties: ['emailKey', 'message'] }],
});

/** Holds what a split needs to bring back a merged lead, whose first message is now this entry. */
export const MergedLead = defineEntity({
  name: 'MergedLead',
  properties: (p) => ({
    entry: () => p.oneToOne(ThreadEntry).primary().deleteRule('cascade'),
    formerId: p.integer(),
    /** A `MergeRecord`, as JSON. */
    record: p.text(),
  }),
});

/** A mail that quotes a key joins its message. A message that was merged leaves its keys, and `#ID`, to the other. */
export const ThreadKey = defineEntity({
  name: 'ThreadKey',
  properties: (p) => ({
    key: p.text().primary(),
    message: () => p.manyToOne(Message).deleteRule('cascade').index(),
  }),
});

export const Attachment = defineEntity({
  name: 'Attachment',
  properties: (p) => ({
    id: p.integer().primary().autoincrement(),
    message: () => p.manyToOne(Message).deleteRule('cascade').index(),
    entryId: p.integer().nullable(),
    /** The files module holds the bytes under this id. */
    fileId: p.text(),
    name: p.text(),
    size: p.integer(),
    hash: p.text(),
    /** An original is a mail's source or whole text, and so repeats what the mail says and quotes. */
    isOriginal: p.boolean().default(false),
  }),
});

export const InboxSetting = defineEntity({
  name: 'InboxSetting',
  properties: (p) => ({ name: p.text().primary(), value: p.text() }),
});

export type ThreadEntryRow = InferEntity<typeof ThreadEntry>;
export type PartyRow = InferEntity<typeof Party>;
export type ParticipantRow = InferEntity<typeof Participant>;
export type AttachmentRow = InferEntity<typeof Attachment>;

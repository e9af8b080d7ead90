import { defineEntity, type InferEntity } from '@mikro-orm/core';
import { Message } from './inbox.entity';

/** A reply of the firm's, or a later message of the sender's. */
export const ThreadEntry = defineEntity({
  name: 'ThreadEntry',
  properties: (p) => ({
    id: p.integer().primary().autoincrement(),
    message: () => p.manyToOne(Message).deleteRule('cascade').index(),
    direction: p.text().$type<'in' | 'out'>(),
    date: p.datetime(),
    text: p.text(),
    address: p.text().nullable(),
    /** The addresses are separated by spaces. */
    cc: p.text(),
    mailId: p.text().nullable(),
    personId: p.integer().nullable(),
    isAutomatic: p.boolean(),
    /** When the mail server accepted a reply. */
    sentAt: p.datetime().nullable(),
    /** What a bounce said, if the reply came back or a copy was refused. */
    bounce: p.text().nullable(),
    fingerprint: p.text().nullable(),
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
  }),
});

export const InboxSetting = defineEntity({
  name: 'InboxSetting',
  properties: (p) => ({ name: p.text().primary(), value: p.text() }),
});

export type ThreadEntryRow = InferEntity<typeof ThreadEntry>;
export type AttachmentRow = InferEntity<typeof Attachment>;

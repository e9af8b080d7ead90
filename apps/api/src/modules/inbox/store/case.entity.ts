import { defineEntity, type InferEntity } from '@mikro-orm/core';
import { Message } from './inbox.entity';

/** A link's token is a private age key, and only its public key is stored. */
export const CaseLink = defineEntity({
  name: 'CaseLink',
  properties: (p) => ({
    recipient: p.text().primary(),
    message: () => p.manyToOne(Message).deleteRule('cascade').index(),
    /** A sealed report's case key, encrypted to this link. */
    caseKey: p.text().nullable(),
  }),
});

/**
 * A sealed report has two keys of its own. What its private page shows is encrypted to the case key, and the rest to
 * the note key. Everything is also encrypted to the firm's keys, so that the `age` command opens it directly.
 */
export const Seal = defineEntity({
  name: 'Seal',
  properties: (p) => ({
    message: () => p.oneToOne(Message).primary().deleteRule('cascade'),
    /** A report that was split off another has the same keys, until it is sealed again. */
    caseRecipient: p.text(),
    noteRecipient: p.text(),
    /** The firm's public keys that open all of it, separated by spaces. */
    recipients: p.text(),
    /** The private case key and note key, encrypted to those. */
    keys: p.text(),
    /** Something was added while the firm had other keys, so those open a part of it. */
    isMixed: p.boolean(),
    /** For a day, this holds the case key under a passphrase that only the whole submission gives. */
    repeatKey: p.text().nullable(),
  }),
});

export type SealRow = InferEntity<typeof Seal>;

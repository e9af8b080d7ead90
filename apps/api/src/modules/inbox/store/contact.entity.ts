import { defineEntity, type InferEntity } from '@mikro-orm/core';

/** A company that has sent an inquiry, or that was imported or added by hand. */
export const Client = defineEntity({
  name: 'Client',
  properties: (p) => ({
    id: p.integer().primary().autoincrement(),
    name: p.text(),
    /** Whatever writes the name also writes this, with `toNameKey`. */
    nameKey: p.text().default(''),
    /** Both are days in the site's time zone. Today leaves the renewal out before the second. */
    renewOn: p.text().nullable().index(),
    putOffUntil: p.text().nullable(),
    /** An import derived this from the deals. Once `renewOn` differs from it, imports leave that alone. */
    derivedRenewOn: p.text().nullable(),
    /** It was imported or edited by hand, so it stays when it has no inquiry. */
    isKept: p.boolean().default(false),
  }),
  indexes: [{ properties: ['nameKey', 'id'] }],
});

export const ClientDomain = defineEntity({
  name: 'ClientDomain',
  properties: (p) => ({
    domain: p.text().primary(),
    client: () => p.manyToOne(Client).deleteRule('cascade').index(),
  }),
});

export const ClientNote = defineEntity({
  name: 'ClientNote',
  properties: (p) => ({
    id: p.integer().primary().autoincrement(),
    client: () => p.manyToOne(Client).deleteRule('cascade').index(),
    personId: p.integer().nullable(),
    date: p.datetime(),
    text: p.text(),
    /** A hash of the idempotency key and the text, which identifies a note that was sent twice. */
    fingerprint: p.text().nullable(),
  }),
});

/** The id of a client that was merged leads to the one that it went into. */
export const MergedClient = defineEntity({
  name: 'MergedClient',
  properties: (p) => ({
    formerId: p.integer().primary().autoincrement(false),
    client: () => p.manyToOne(Client).deleteRule('cascade').index(),
  }),
});

/** A person who takes part in an inquiry. A reporter is none, because not every colleague may know of them. */
export const Contact = defineEntity({
  name: 'Contact',
  properties: (p) => ({
    id: p.integer().primary().autoincrement(),
    name: p.text(),
    /** Whatever writes the name also writes this, with `toNameKey`. */
    nameKey: p.text().default(''),
    phone: p.text().nullable(),
    clientId: p.integer().nullable().index(),
    /** They were imported or edited by hand, so they stay when they have no inquiry. */
    isKept: p.boolean().default(false),
    /** They were removed from their client, and only a new inquiry of theirs puts them under one again. */
    isDetached: p.boolean().default(false),
  }),
  indexes: [{ properties: ['nameKey', 'id'] }],
});

export const ContactAddress = defineEntity({
  name: 'ContactAddress',
  properties: (p) => ({
    emailKey: p.text().primary(),
    contact: () => p.manyToOne(Contact).deleteRule('cascade').index(),
  }),
});

export type ClientRow = InferEntity<typeof Client>;
export type ContactRow = InferEntity<typeof Contact>;

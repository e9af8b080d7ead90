import { defineEntity, type InferEntity } from '@mikro-orm/core';
import type { Role, StartPage } from '@postern/contracts/team';

/** A person of the firm. A row is never deleted or given to someone else, so a `personId` anywhere keeps its name. */
export const Admin = defineEntity({
  name: 'Admin',
  properties: (p) => ({
    id: p.integer().primary().autoincrement(),
    username: p.text().unique(),
    /** The hash of the optional recovery password. */
    password: p.text().nullable(),
    /** The WebAuthn user id, which is random and the same for all of the person's passkeys. */
    userHandle: p.text(),
    createdAt: p.datetime(),
    /** The first owner has no name until they invite someone. */
    name: p.text().default(''),
    /** The address is in lower case. A removed person may share it with someone who was invited later. */
    email: p.text().nullable(),
    role: p.text().$type<Role>().default('owner'),
    mayReadReports: p.boolean().default(false),
    lastSignInAt: p.datetime().nullable(),
    removedAt: p.datetime().nullable(),
    /** The last day on which the person is away. It stays after it has passed, so read it through `toAbsence`. */
    awayUntil: p.text().nullable(),
    coverId: p.integer().nullable(),
    /** Without a choice, a person starts on the dashboard. */
    startPage: p.text().$type<StartPage>().nullable(),
  }),
});

export type PersonRow = InferEntity<typeof Admin>;

export const Passkey = defineEntity({
  name: 'Passkey',
  properties: (p) => ({
    id: p.text().primary(),
    personId: p.integer().nullable(),
    name: p.text(),
    /** The WebAuthn relying party id, which is the only host name at which the passkey works. */
    host: p.text(),
    publicKey: p.text(),
    counter: p.bigint('number'),
    transports: p.json<string[]>(),
    createdAt: p.datetime(),
    lastUsedAt: p.datetime().nullable(),
  }),
});

/** The token in a one-time link, stored as its hash. */
export const Token = defineEntity({
  name: 'Token',
  properties: (p) => ({
    hash: p.text().primary(),
    purpose: p.text(),
    expiresAt: p.datetime(),
    spentAt: p.datetime().nullable(),
    /** A link that an earlier release issued has none, and is the first owner's. */
    personId: p.integer().nullable(),
    /** The owner who made the link in the admin, and so has seen it. */
    issuerId: p.integer().nullable(),
  }),
});

/** A WebAuthn challenge that is waiting for the browser's response. */
export const Challenge = defineEntity({
  name: 'Challenge',
  properties: (p) => ({
    /** The hash of the cookie that binds the challenge to one browser. */
    hash: p.text().primary(),
    purpose: p.text(),
    value: p.text(),
    expiresAt: p.datetime(),
  }),
});

export const Session = defineEntity({
  name: 'Session',
  properties: (p) => ({
    /** The hash of the session id. */
    hash: p.text().primary(),
    personId: p.integer().nullable(),
    signedInAt: p.datetime(),
    expiresAt: p.datetime(),
    device: p.text(),
    /** The client's IP address, truncated to /24 for IPv4 or /48 for IPv6. */
    network: p.text(),
  }),
});

import { defineEntity } from '@mikro-orm/core';

/** The one operator. */
export const Admin = defineEntity({
  name: 'Admin',
  properties: (p) => ({
    id: p.integer().primary().autoincrement(),
    username: p.text().unique(),
    /** The hash of an optional recovery password. It never opens a session. */
    password: p.text().nullable(),
    /** The WebAuthn user id: random, and the same for every passkey. */
    userHandle: p.text(),
    createdAt: p.datetime(),
  }),
});

export const Passkey = defineEntity({
  name: 'Passkey',
  properties: (p) => ({
    id: p.text().primary(),
    name: p.text(),
    /** The only host name at which it works. */
    host: p.text(),
    publicKey: p.text(),
    counter: p.bigint('number'),
    transports: p.json<string[]>(),
    createdAt: p.datetime(),
    lastUsedAt: p.datetime().nullable(),
  }),
});

export const Token = defineEntity({
  name: 'Token',
  properties: (p) => ({
    hash: p.text().primary(),
    purpose: p.text(),
    expiresAt: p.datetime(),
    spentAt: p.datetime().nullable(),
  }),
});

export const Challenge = defineEntity({
  name: 'Challenge',
  properties: (p) => ({
    /** Of the cookie that binds it to one browser. */
    hash: p.text().primary(),
    purpose: p.text(),
    value: p.text(),
    expiresAt: p.datetime(),
  }),
});

export const Session = defineEntity({
  name: 'Session',
  properties: (p) => ({
    hash: p.text().primary(),
    signedInAt: p.datetime(),
    expiresAt: p.datetime(),
    device: p.text(),
    /** Cut to /24 or /48. */
    network: p.text(),
  }),
});

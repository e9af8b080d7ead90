import { defineEntity } from '@mikro-orm/core';

/** The operator's account. The table holds at most one row. */
export const Admin = defineEntity({
  name: 'Admin',
  properties: (p) => ({
    id: p.integer().primary().autoincrement(),
    username: p.text().unique(),
    /** The hash of the optional recovery password. */
    password: p.text().nullable(),
    /** The WebAuthn user id, which is random and the same for every passkey. */
    userHandle: p.text(),
    createdAt: p.datetime(),
  }),
});

export const Passkey = defineEntity({
  name: 'Passkey',
  properties: (p) => ({
    id: p.text().primary(),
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
    signedInAt: p.datetime(),
    expiresAt: p.datetime(),
    device: p.text(),
    /** The client's IP address, truncated to /24 for IPv4 or /48 for IPv6. */
    network: p.text(),
  }),
});

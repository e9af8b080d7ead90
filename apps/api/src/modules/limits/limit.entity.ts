import { defineEntity } from '@mikro-orm/core';

/** One counted action, kept until it leaves its limit's window. */
export const LimitHit = defineEntity({
  name: 'LimitHit',
  properties: (p) => ({
    id: p.integer().primary().autoincrement(),
    /** A salted hash of the limit's name and the client. */
    bucket: p.text().index(),
    expiresAt: p.datetime(),
  }),
});

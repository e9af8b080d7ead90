import { defineEntity } from '@mikro-orm/core';

/** One action that counts toward a rate limit. It expires when the limit's sliding window has moved past it. */
export const LimitHit = defineEntity({
  name: 'LimitHit',
  properties: (p) => ({
    id: p.integer().primary().autoincrement(),
    /** A salted hash of the limit's name and the client. */
    bucket: p.text().index(),
    expiresAt: p.datetime(),
  }),
});

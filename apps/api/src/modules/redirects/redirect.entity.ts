import { defineEntity } from '@mikro-orm/core';

/** A redirect that the owner made. It is followed only where the site has nothing else to show. */
export const StoredRedirect = defineEntity({
  name: 'StoredRedirect',
  tableName: 'redirect',
  properties: (p) => ({
    /** This is a hash of the normalized source, because a path can be too long for a database index. */
    key: p.text().primary(),
    source: p.text(),
    target: p.text(),
  }),
});

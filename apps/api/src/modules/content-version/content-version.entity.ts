import { defineEntity } from '@mikro-orm/core';

/** The table has at most one row. Each publish replaces it with a new random name. */
export const StoredContentVersion = defineEntity({
  name: 'StoredContentVersion',
  tableName: 'blog_edition',
  properties: (p) => ({ name: p.text().primary() }),
});

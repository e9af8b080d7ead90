import { defineEntity } from '@mikro-orm/core';

/** Stores the content version as a random `name` in the table's only row. Each publish replaces it. */
export const StoredContentVersion = defineEntity({
  name: 'StoredContentVersion',
  tableName: 'blog_edition',
  properties: (p) => ({ name: p.text().primary() }),
});

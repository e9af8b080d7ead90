import { defineEntity } from '@mikro-orm/core';

/** What a site folder held when it was exported or last imported. */
export const StoredBaseline = defineEntity({
  name: 'StoredBaseline',
  tableName: 'site_baseline',
  properties: (p) => ({
    folderId: p.text().primary(),
    date: p.datetime(),
    /** The content is JSON, compressed with gzip and written as base64. */
    content: p.text(),
  }),
});

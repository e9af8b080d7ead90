import { defineEntity } from '@mikro-orm/core';

export const Post = defineEntity({
  name: 'Post',
  properties: (p) => ({
    id: p.integer().primary().autoincrement(),
    title: p.text(),
    content: p.text(),
    author: p.text(),
    publishedAt: p.datetime().index(),
    tags: p.json<string[]>().nullable(),
    isPublished: p.boolean(),
  }),
});

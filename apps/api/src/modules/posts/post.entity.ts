import { defineEntity, type InferEntity } from '@mikro-orm/core';

/** A draft as it was last saved, or a published post as readers see it. */
export const Post = defineEntity({
  name: 'Post',
  properties: (p) => ({
    id: p.integer().primary().autoincrement(),
    /** Its id in the feed, which outlives a change of slug or domain. */
    uid: p.text(),
    /** Null until it is first published or imported. */
    slug: p.text().nullable().unique(),
    title: p.text(),
    content: p.text(),
    author: p.text(),
    tags: p.json<string[]>(),
    /** In the future for a scheduled post. Only a draft can have none. */
    publishedAt: p.datetime().nullable(),
    isPublished: p.boolean(),
    updatedAt: p.datetime().index(),
    excerpt: p.text(),
    readingMinutes: p.integer(),
    version: p.integer(),
    /** Whether its newest revision is waiting for Update. */
    hasChanges: p.boolean(),
    /** A hash of its name in the blog that it came from. */
    importKey: p.text().nullable().index(),
    previewToken: p.text().nullable().unique(),
  }),
  indexes: [{ properties: ['isPublished', 'publishedAt'] }],
});

/** The newest is what the editor shows. */
export const PostRevision = defineEntity({
  name: 'PostRevision',
  properties: (p) => ({
    id: p.integer().primary().autoincrement(),
    post: () => p.manyToOne(Post).deleteRule('cascade').index(),
    beganAt: p.datetime(),
    savedAt: p.datetime(),
    wasPublished: p.boolean(),
    characters: p.integer(),
    slug: p.text(),
    title: p.text(),
    content: p.text(),
    author: p.text(),
    tags: p.json<string[]>(),
    publishedAt: p.datetime().nullable(),
  }),
});

export const PostTag = defineEntity({
  name: 'PostTag',
  properties: (p) => ({
    id: p.integer().primary().autoincrement(),
    post: () => p.manyToOne(Post).deleteRule('cascade').index(),
    /** The tag in lower case. */
    key: p.text().index(),
  }),
});

/** An address that a post used to have, here or on another blog. */
export const PostRedirect = defineEntity({
  name: 'PostRedirect',
  properties: (p) => ({
    key: p.text().primary(),
    post: () => p.manyToOne(Post).deleteRule('cascade').index(),
    path: p.text(),
  }),
});

export type PostRow = InferEntity<typeof Post>;
export type RevisionRow = InferEntity<typeof PostRevision>;

import { defineEntity, type InferEntity } from '@mikro-orm/core';
import type { PageSettings } from '@postern/contracts/post';

/**
 * The row holds a draft as it was last saved, or a published post as readers see it. One of the owner's pages is a row
 * too. Its slug is its whole path, and it has no date, which keeps it out of every query for public posts.
 */
export const Post = defineEntity({
  name: 'Post',
  properties: (p) => ({
    id: p.integer().primary().autoincrement(),
    /** The feed identifies the post by this, because a slug or a domain can change. */
    uid: p.text(),
    /** The slug is null until the post is first published or imported. */
    slug: p.text().nullable().unique(),
    title: p.text(),
    content: p.text(),
    description: p.text().nullable(),
    author: p.text(),
    tags: p.json<string[]>(),
    /** The date is in the future for a scheduled post. Only a draft or a page can have none. */
    publishedAt: p.datetime().nullable(),
    isPublished: p.boolean(),
    updatedAt: p.datetime(),
    /** The excerpt is the description, or else the opening of the text. */
    excerpt: p.text(),
    readingMinutes: p.integer(),
    /** The version rises with every save, so that a stale tab can be brought up to date. */
    version: p.integer(),
    /** The write key is the idempotency key of the request that created the post. */
    writeKey: p.text().nullable().index(),
    /** A published post has changes when some of its saved edits are not yet published. */
    hasChanges: p.boolean(),
    /** The import key is a hash of the post's key in the blog that it was imported from. */
    importKey: p.text().nullable().index(),
    previewToken: p.text().nullable().unique(),
    isPage: p.boolean().default(false),
    page: p.json<PageSettings>().nullable(),
    /** The webhook is `due` from the first publishing until the post is public, if the owner has switched it on. */
    webhook: p.text().$type<'due' | 'sent'>().nullable().index(),
  }),
  indexes: [{ properties: ['isPublished', 'publishedAt'] }, { properties: ['isPage', 'updatedAt'] }],
});

/** A revision is a saved copy of a post. The editor shows the newest one. */
export const PostRevision = defineEntity({
  name: 'PostRevision',
  properties: (p) => ({
    id: p.integer().primary().autoincrement(),
    post: () => p.manyToOne(Post).deleteRule('cascade').index(),
    personId: p.integer().nullable(),
    beganAt: p.datetime(),
    savedAt: p.datetime(),
    wasPublished: p.boolean(),
    characters: p.integer(),
    slug: p.text(),
    title: p.text(),
    content: p.text(),
    description: p.text().nullable(),
    author: p.text(),
    tags: p.json<string[]>(),
    publishedAt: p.datetime().nullable(),
    page: p.json<PageSettings>().nullable(),
  }),
});

export const PostTag = defineEntity({
  name: 'PostTag',
  properties: (p) => ({
    id: p.integer().primary().autoincrement(),
    post: () => p.manyToOne(Post).deleteRule('cascade').index(),
    /** The key is the tag in lower case. */
    key: p.text().index(),
  }),
});

/** A row says that an image was uploaded for a post or has stood in its text. It stays until the post is deleted. */
export const PostImage = defineEntity({
  name: 'PostImage',
  properties: (p) => ({
    post: () => p.manyToOne(Post).primary().deleteRule('cascade').index(),
    path: p.text().primary().index(),
  }),
});

/** A redirect leads to a post from a URL that it used to have, on this site or on another blog. */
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

import * as z from 'zod/mini';
import { maxLength } from './limits';
import { postFieldsSchema } from './post';
import type { PostNode } from './post-body';
import { boundedText } from './text';

export const editorPaths = { list: '/admin/posts', post: '/admin/posts/:id' } as const;

export function editorPath(id: number): string {
  return `${editorPaths.list}/${id}`;
}

export const postStates = ['draft', 'scheduled', 'published'] as const;

const id = z.int32('The id must be a whole number');
const state = z.enum(postStates);

export const postIdSchema = z.object({ id });

/** All that the editor needs to know of a post, besides its text. */
export const postStatusSchema = z.object({
  id,
  /** Rises with each save. A save names the one it builds on, so it cannot overwrite what it has not seen. */
  version: z.int(),
  state,
  /** Where it is, or will be, public. */
  liveSlug: z.nullable(z.string()),
  /** Whether saved edits are waiting for Update. */
  hasChanges: z.boolean(),
  previewUrl: z.nullable(z.string()),
});

export const editedPostSchema = z.object({ status: postStatusSchema, fields: postFieldsSchema });

export const postSaveSchema = z.object({
  id,
  version: z.int32(),
  fields: postFieldsSchema,
  /** Keeps the text before this save as a revision, however recent it is. */
  keepsPrevious: z.optional(z.boolean()),
});

export const postListQuerySchema = z.object({
  state: z.optional(state),
  search: z.optional(boundedText('The search', 0, maxLength.line)),
  /** How many are already listed. */
  cursor: z.nullish(z.int32().check(z.gte(0))),
});

export const postListSchema = z.object({
  posts: z.array(z.object({ id, title: z.string(), state, hasChanges: z.boolean(), date: z.string() })),
  nextCursor: z.nullable(z.int()),
});

export const revisionListSchema = z.array(
  z.object({ id, savedAt: z.string(), title: z.string(), characters: z.int(), wasPublished: z.boolean() }),
);

export const markdownSchema = z.pick(postFieldsSchema, { content: true });
export const postNodesSchema = z.custom<readonly PostNode[]>(Array.isArray);

export const sharingSchema = z.object({ id, isShared: z.boolean() });

export type PostStatus = z.output<typeof postStatusSchema>;
export type EditedPost = z.output<typeof editedPostSchema>;
export type PostSave = z.output<typeof postSaveSchema>;
export type PostListQuery = z.output<typeof postListQuerySchema>;
export type PostList = z.output<typeof postListSchema>;
export type RevisionList = z.output<typeof revisionListSchema>;

import {
  editedPostSchema,
  markdownSchema,
  newPostSchema,
  postDeletionSchema,
  postIdSchema,
  postListQuerySchema,
  postListSchema,
  postNodesSchema,
  postSaveSchema,
  postStatusSchema,
  revisionListSchema,
  savedPostSchema,
  sharingSchema,
  slugQuerySchema,
} from '@postern/contracts/editor';
import { postFieldsSchema } from '@postern/contracts/post';
import * as z from 'zod/mini';
import { defineRouters, needs, nothing, router } from '../../http/procedures';
import { requirePermission } from '../../platform/actor';
import type { EditorService } from './editing/editor.service';

interface Services {
  readonly editor: EditorService;
}

const procedure = needs('posts');

export const postRouters = defineRouters(({ editor }: Services) => {
  /** The editor also edits the owner's pages, which are a part of the site. */
  const onPost = procedure.input(postIdSchema).use(async ({ ctx, input, next }) => {
    await editor.requireAccess({ postId: input.id }, ctx.actor);
    return next();
  });
  const onSave = onPost.input(postSaveSchema);
  return {
    posts: router({
      list: procedure
        .input(postListQuerySchema)
        .output(postListSchema)
        .query(({ ctx, input }) => {
          if (input.isPage) requirePermission(ctx.actor, 'site');
          return editor.list(input);
        }),
      create: procedure
        .input(newPostSchema)
        .output(z.int())
        .mutation(({ ctx, input }) => editor.create(ctx.actor, input?.idempotencyKey, input?.isPage)),
      open: onPost.output(editedPostSchema).query(({ input }) => editor.open(input.id)),
      status: onPost.output(postStatusSchema).query(({ input }) => editor.status(input.id)),
      save: onSave.output(savedPostSchema).mutation(({ ctx, input }) => editor.save(input, ctx.actor)),
      publish: onSave.output(editedPostSchema).mutation(({ ctx, input }) => editor.publish(input, ctx.actor)),
      formerOwner: onPost
        .input(slugQuerySchema)
        .output(z.nullable(z.string()))
        .query(({ input }) => editor.findFormerOwner(input.id, input.slug)),
      unpublish: onPost.output(postStatusSchema).mutation(({ input }) => editor.unpublish(input.id)),
      delete: onPost
        .input(postDeletionSchema)
        .output(nothing)
        .mutation(({ input }) => editor.delete(input.id, input.unsavedImages)),
      share: onPost
        .input(sharingSchema)
        .output(postStatusSchema)
        .mutation(({ input }) => editor.share(input.id, input.isShared)),
      revisions: onPost.output(revisionListSchema).query(({ input }) => editor.revisions(input.id)),
      revision: procedure
        .input(postIdSchema)
        .output(postFieldsSchema)
        .query(async ({ ctx, input }) => {
          await editor.requireAccess({ revisionId: input.id }, ctx.actor);
          return editor.revision(input.id);
        }),
      // The procedure changes nothing. It is a mutation so that it is a POST, because a post does not fit in a
      // URL.
      render: procedure
        .input(markdownSchema)
        .output(postNodesSchema)
        .mutation(({ input }) => editor.render(input.content)),
    }),
  };
});

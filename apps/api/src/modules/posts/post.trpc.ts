import {
  editedPostSchema,
  markdownSchema,
  postIdSchema,
  postListQuerySchema,
  postListSchema,
  postNodesSchema,
  postSaveSchema,
  postStatusSchema,
  revisionListSchema,
  sharingSchema,
} from '@postern/contracts/editor';
import { postFieldsSchema } from '@postern/contracts/post';
import * as z from 'zod/mini';
import { adminAction, adminProcedure, router } from '../../http/procedures';

const byId = adminProcedure.input(postIdSchema);
const withText = adminProcedure.input(postSaveSchema);

export const postsRouter = router({
  list: adminProcedure
    .input(postListQuerySchema)
    .output(postListSchema)
    .query(({ ctx, input }) => ctx.services.editor.list(input)),
  create: adminProcedure.output(z.int()).mutation(({ ctx }) => ctx.services.editor.create()),
  open: byId.output(editedPostSchema).query(({ ctx, input }) => ctx.services.editor.open(input.id)),
  save: withText.output(postStatusSchema).mutation(({ ctx, input }) => ctx.services.editor.save(input)),
  publish: withText.output(editedPostSchema).mutation(({ ctx, input }) => ctx.services.editor.publish(input)),
  unpublish: byId
    .output(postStatusSchema)
    .mutation(({ ctx, input }) => ctx.services.editor.unpublish(input.id)),
  delete: adminAction.input(postIdSchema).mutation(({ ctx, input }) => ctx.services.editor.delete(input.id)),
  share: adminProcedure
    .input(sharingSchema)
    .output(postStatusSchema)
    .mutation(({ ctx, input }) => ctx.services.editor.share(input.id, input.isShared)),
  revisions: byId
    .output(revisionListSchema)
    .query(({ ctx, input }) => ctx.services.editor.revisions(input.id)),
  revision: byId.output(postFieldsSchema).query(({ ctx, input }) => ctx.services.editor.revision(input.id)),
  // A mutation, because a post does not fit in a URL.
  render: adminProcedure
    .input(markdownSchema)
    .output(postNodesSchema)
    .mutation(({ ctx, input }) => ctx.services.editor.render(input.content)),
});

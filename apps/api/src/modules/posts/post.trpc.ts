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
  sharingSchema,
  slugQuerySchema,
  unpublishingSchema,
} from '@postern/contracts/editor';
import { postFieldsSchema } from '@postern/contracts/post';
import * as z from 'zod/mini';
import { adminAction, adminProcedure, defineRouters, router } from '../../http/procedures';
import type { EditorService } from './editor.service';

interface Services {
  readonly editor: EditorService;
}

const postIdProcedure = adminProcedure.input(postIdSchema);
const postSaveProcedure = adminProcedure.input(postSaveSchema);

export const postRouters = defineRouters(({ editor }: Services) => ({
  posts: router({
    list: adminProcedure
      .input(postListQuerySchema)
      .output(postListSchema)
      .query(({ input }) => editor.list(input)),
    create: adminProcedure
      .input(newPostSchema)
      .output(z.int())
      .mutation(({ input }) => editor.create(input?.idempotencyKey, input?.isPage)),
    open: postIdProcedure.output(editedPostSchema).query(({ input }) => editor.open(input.id)),
    status: postIdProcedure.output(postStatusSchema).query(({ input }) => editor.status(input.id)),
    save: postSaveProcedure.output(postStatusSchema).mutation(({ input }) => editor.save(input)),
    publish: postSaveProcedure.output(editedPostSchema).mutation(({ input }) => editor.publish(input)),
    formerOwner: adminProcedure
      .input(slugQuerySchema)
      .output(z.nullable(z.string()))
      .query(({ input }) => editor.findFormerOwner(input.id, input.slug)),
    unpublish: adminProcedure
      .input(unpublishingSchema)
      .output(postStatusSchema)
      .mutation(({ input }) => editor.unpublish(input.id, input)),
    delete: adminAction
      .input(postDeletionSchema)
      .mutation(({ input }) => editor.delete(input.id, input.unsavedImages)),
    share: adminProcedure
      .input(sharingSchema)
      .output(postStatusSchema)
      .mutation(({ input }) => editor.share(input.id, input.isShared)),
    revisions: postIdProcedure.output(revisionListSchema).query(({ input }) => editor.revisions(input.id)),
    revision: postIdProcedure.output(postFieldsSchema).query(({ input }) => editor.revision(input.id)),
    // This changes nothing. It is a mutation so that it is always a POST, because a post does not fit in a
    // URL.
    render: adminProcedure
      .input(markdownSchema)
      .output(postNodesSchema)
      .mutation(({ input }) => editor.render(input.content)),
  }),
}));

import {
  fileVisibilitySchema,
  libraryItemSchema,
  libraryPageSchema,
  libraryQuerySchema,
  uploadEndSchema,
  uploadResultSchema,
} from '@postern/contracts/files';
import { defineRouters, needs, nothing, router } from '../../http/procedures';
import type { FileService } from '../files/file.service';
import type { LibraryService } from './library.service';

const procedure = needs('site');
const action = procedure.output(nothing);

export const fileRouters = defineRouters(
  ({ files, library }: { files: FileService; library: LibraryService }) => ({
    library: router({
      list: procedure
        .input(libraryQuerySchema)
        .output(libraryPageSchema)
        .query(({ input }) => library.list(input)),
      finishUpload: procedure
        .input(uploadEndSchema)
        .output(uploadResultSchema)
        .mutation(({ ctx, input }) => files.finish(input, ctx.actor)),
      setPublic: action
        .input(fileVisibilitySchema)
        .mutation(({ ctx, input }) => library.setPublic(input.path, input.isPublic, ctx.actor)),
      delete: action
        .input(libraryItemSchema)
        .mutation(({ ctx, input }) => library.delete(input.path, ctx.actor)),
    }),
  }),
);

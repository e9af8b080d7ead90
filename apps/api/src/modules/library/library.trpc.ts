import {
  fileVisibilitySchema,
  libraryItemSchema,
  libraryPageSchema,
  libraryQuerySchema,
  uploadEndSchema,
  uploadResultSchema,
} from '@postern/contracts/files';
import { defineRouters, needs, nothing, router } from '../../http/procedures';
import type { LibraryFileService } from './library-file.service';
import type { LibraryService } from './library.service';

const procedure = needs('site');
const action = procedure.output(nothing);

export const libraryRouters = defineRouters(
  ({ libraryFiles, library }: { libraryFiles: LibraryFileService; library: LibraryService }) => ({
    library: router({
      list: procedure
        .input(libraryQuerySchema)
        .output(libraryPageSchema)
        .query(({ input }) => library.list(input)),
      finishUpload: procedure
        .input(uploadEndSchema)
        .output(uploadResultSchema)
        .mutation(({ ctx, input }) => libraryFiles.finish(input, ctx.actor)),
      setPublic: action
        .input(fileVisibilitySchema)
        .mutation(({ ctx, input }) => library.setPublic(input.path, input.isPublic, ctx.actor)),
      delete: action
        .input(libraryItemSchema)
        .mutation(({ ctx, input }) => library.delete(input.path, ctx.actor)),
    }),
  }),
);

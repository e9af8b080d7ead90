import {
  libraryItemSchema,
  libraryPageSchema,
  libraryQuerySchema,
  uploadEndSchema,
} from '@postern/contracts/files';
import { adminAction, adminProcedure, defineRouters, router } from '../../http/procedures';
import type { FileService } from './file.service';
import type { LibraryService } from './library.service';

export const fileRouters = defineRouters(
  ({ files, library }: { files: FileService; library: LibraryService }) => ({
    library: router({
      list: adminProcedure
        .input(libraryQuerySchema)
        .output(libraryPageSchema)
        .query(({ input }) => library.list(input)),
      finishUpload: adminAction.input(uploadEndSchema).mutation(({ input }) => files.finish(input)),
      delete: adminAction.input(libraryItemSchema).mutation(({ input }) => library.delete(input.path)),
    }),
  }),
);

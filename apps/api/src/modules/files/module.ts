import { defineModule, type Platform } from '../define-module';
import { pruneJob } from '../job';
import { FilePiece, StoredFile } from './file.entity';
import { FileService } from './file.service';
import { uploadRoute } from './files.rest';

/** Stores the bytes of the library's files and of those that come with messages. */
export const filesModule = defineModule({
  entities: [FilePiece, StoredFile],
  backup: { keptTables: ['stored_file', 'file_piece'] },
  services: ({ db, clock }: Platform) => ({ files: new FileService(db, clock) }),
  sessionRoutes: uploadRoute,
  jobs: ({ files }) => [pruneJob('files', files)],
});

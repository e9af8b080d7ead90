import { libraryPaths } from '@postern/contracts/files';
import type { ActivityService } from '../activity/activity.service';
import type { ContentVersion } from '../content-version/content-version.service';
import { defineModule, type Platform } from '../define-module';
import { pruneJob } from '../job';
import type { LinkService } from '../links/link.service';
import type { ImageService } from '../media/image.service';
import { FilePiece, StoredFile } from './file.entity';
import { FileImportService } from '../library/file-import.service';
import { FileService } from './file.service';
import { uploadRoute } from '../library/library.rest';
import { fileRouters } from '../library/library.trpc';
import { LibraryService } from '../library/library.service';

interface Needs {
  readonly activity: ActivityService;
  readonly contentVersion: ContentVersion;
  readonly images: ImageService;
  readonly links: LinkService;
}

/** Stores the files that the firm publishes, and keeps the library of files and images. */
export const filesModule = defineModule({
  entities: [FilePiece, StoredFile],
  backup: {
    keptTables: ['stored_file', 'file_piece'],
    revokeAgain: ({ files }, revocations) => files.revokeAgain(revocations),
  },
  services({ db, clock }: Platform, { activity, contentVersion, images, links }: Needs) {
    const files = new FileService(db, clock, contentVersion, activity);
    return {
      files,
      fileImports: new FileImportService(files, contentVersion),
      library: new LibraryService({ contentVersion, files, images, links }),
    };
  },
  sessionRoutes: uploadRoute,
  routers: fileRouters,
  adminPaths: libraryPaths,
  jobs: ({ files }) => [pruneJob('files', files)],
});

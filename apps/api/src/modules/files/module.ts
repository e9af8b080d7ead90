import { libraryPaths } from '@postern/contracts/files';
import type { ActivityService } from '../activity/activity.service';
import type { ContentVersion } from '../content-version/content-version.service';
import type { CopyService } from '../copy/copy.service';
import { defineModule, type Platform } from '../define-module';
import { pruneJob } from '../job';
import type { ImageService } from '../media/image.service';
import type { UsageService } from '../posts/usage.service';
import { FilePiece, StoredFile } from './file.entity';
import { FileImportService } from './file-import.service';
import { FileService } from './file.service';
import { uploadRoute } from './files.rest';
import { fileRouters } from './files.trpc';
import { LibraryService } from './library.service';

interface Needs {
  readonly activity: ActivityService;
  readonly contentVersion: ContentVersion;
  readonly copy: CopyService;
  readonly images: ImageService;
  readonly postUsage: UsageService;
}

/** Stores the files that the firm publishes, and keeps the library of files and images. */
export const filesModule = defineModule({
  entities: [FilePiece, StoredFile],
  backup: { keptTables: ['stored_file', 'file_piece'] },
  services({ db, clock, config }: Platform, { activity, contentVersion, copy, images, postUsage }: Needs) {
    const files = new FileService(db, clock, contentVersion, activity);
    return {
      files,
      fileImports: new FileImportService(files, contentVersion),
      library: new LibraryService(db, config.site.publicUrl, {
        contentVersion,
        copy,
        files,
        images,
        postUsage,
      }),
    };
  },
  sessionRoutes: uploadRoute,
  routers: fileRouters,
  adminPaths: libraryPaths,
  jobs: ({ files }) => [pruneJob('files', files)],
});

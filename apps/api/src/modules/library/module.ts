import { libraryPaths } from '@postern/contracts/files';
import type { ActivityService } from '../activity/activity.service';
import type { ContentVersion } from '../content-version/content-version.service';
import { defineModule, type Platform } from '../define-module';
import type { FileService } from '../files/file.service';
import type { LinkService } from '../links/link.service';
import type { ImageService } from '../media/image.service';
import { FileImportService } from './file-import.service';
import { LibraryFileService } from './library-file.service';
import { LibraryEntry } from './library.entity';
import { LibraryService } from './library.service';
import { libraryRouters } from './library.trpc';

interface Needs {
  readonly activity: ActivityService;
  readonly contentVersion: ContentVersion;
  readonly files: FileService;
  readonly images: ImageService;
  readonly links: LinkService;
}

/** Keeps the library of files and images that the firm publishes. */
export const libraryModule = defineModule({
  entities: [LibraryEntry],
  backup: {
    keptTables: ['library_entry'],
    revokeAgain: ({ libraryFiles }, revocations) => libraryFiles.revokeAgain(revocations),
  },
  services({ db, clock }: Platform, { activity, contentVersion, files, images, links }: Needs) {
    const libraryFiles = new LibraryFileService(db, clock, files, contentVersion, activity);
    return {
      libraryFiles,
      fileImports: new FileImportService(files, libraryFiles, contentVersion),
      library: new LibraryService({ contentVersion, libraryFiles, images, links }),
    };
  },
  routers: libraryRouters,
  adminPaths: libraryPaths,
});

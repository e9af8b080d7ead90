import { posix } from 'node:path';
import { maxImage } from '@postern/contracts/limits';
import { FileProblem } from '@postern/lead-import/file-problem';
import { Refusal } from '../../../platform/errors';
import { imageHashOf, type ConvertedImage, type ImageService } from '../../media/image.service';
import type { SiteFolder } from '../formats/site-folder';

/** Converts the images that an import's files name, and holds them until the import stores them. */
export class ImageLoader {
  readonly converted = new Map<string, ConvertedImage>();
  readonly readFiles = new Set<string>();

  constructor(
    private readonly folder: SiteFolder,
    private readonly images: ImageService,
  ) {}

  /**
   * Gives the path that an image has on the site.
   * @param written a path of the site, or a file's name in the folder
   */
  async load(written: string, isSmall: boolean): Promise<string> {
    const isStoredPath = /^\/media\/[\da-f]{32}$/.test(written);
    if (isStoredPath && (await this.images.findByPaths([written])).length > 0) return written;
    const name = isStoredPath ? `media/${imageHashOf(written)}.webp` : written.replaceAll('\\', '/');
    const image = await this.images
      .convert(await this.folder.readBytes(name, maxImage.bytes), isSmall && !isStoredPath)
      .catch((error: unknown) => {
        throw error instanceof Refusal ? new FileProblem(`${name}: ${error.message}`, 0) : error;
      });
    this.readFiles.add(posix.normalize(name));
    this.converted.set(image.path, image);
    return image.path;
  }
}

import type { StoredImage } from '@postern/contracts/media';
import type { Database } from '../../db/database';
import type { Tx } from '../../db/tx';
import { sha256 } from '../../platform/secrets';
import { WorkQueue } from '../../platform/work-queue';
import { Image } from './image.entity';
import { convertForWeb, loadSharp } from './web-image';

const pathPrefix = '/media/';

/** Returns the HASH of the path `/media/HASH`. */
export function imageHashOf(path: string): string {
  return path.slice(pathPrefix.length);
}

interface StoreOptions {
  /** A dry run returns the same result and stores nothing. */
  readonly isDryRun?: boolean;
  /** A logo or a photo is stored smaller than a post's image. */
  readonly isSmall?: boolean;
  /** This runs first in the transaction that stores the image. */
  readonly beforeStoring?: (tx: Tx, path: string) => Promise<void>;
}

export interface ConvertedImage extends StoredImage {
  readonly bytes: Buffer;
}

/** Stores the images that the site shows. An image's key is a hash of its bytes, so it is stored only once. */
export class ImageService {
  private readonly conversions = new WorkQueue();

  constructor(private readonly db: Database) {}

  /** Converts an image for the web and stores it. */
  async store(
    original: Buffer,
    { isDryRun, isSmall, beforeStoring }: StoreOptions = {},
  ): Promise<StoredImage> {
    const image = await this.convert(original, isSmall);
    const { path, width, height } = image;
    if (!isDryRun) {
      await this.db.write(async (tx) => {
        await beforeStoring?.(tx, path);
        await this.insert(tx, image);
      });
    }
    return { path, width, height };
  }

  async convert(original: Buffer, isSmall?: boolean): Promise<ConvertedImage> {
    const image = await this.conversions.run(() => convertForWeb(original, isSmall));
    return { ...image, path: pathPrefix + sha256(image.bytes).slice(0, 32) };
  }

  /** Stores an image inside the caller's transaction, unless it is there. */
  async insert(tx: Tx, { path, width, height, bytes }: ConvertedImage): Promise<void> {
    const hash = imageHashOf(path);
    await this.db.lock(tx, `image ${hash}`);
    if ((await tx.count(Image, { hash })) > 0) return;
    await this.db.requireRoom();
    await tx.insert(Image, { hash, width, height, bytes });
  }

  /** Lists a part of all images, without their bytes. */
  async list(offset: number, limit: number): Promise<(StoredImage & { size: number })[]> {
    const rows = await this.db.query<{ hash: string; width: number; height: number; size: number }>(
      'select hash, width, height, octet_length(bytes) as size from image order by hash limit ? offset ?',
      [limit, offset],
    );
    return rows.map(({ hash, ...image }) => ({ ...image, path: pathPrefix + hash }));
  }

  async bytes(hash: string): Promise<Buffer | undefined> {
    if (!/^[\da-f]{32}$/.test(hash)) return undefined;
    const image = await this.db.read((em) => em.findOne(Image, { hash }));
    return image?.bytes ? Buffer.from(image.bytes) : undefined;
  }

  /** Returns the size of each stored image among the paths, without loading its bytes. */
  async findByPaths(paths: readonly string[]): Promise<StoredImage[]> {
    if (paths.length === 0) return [];
    const images = await this.db.read((em) =>
      em.find(Image, { hash: paths.map(imageHashOf) }, { exclude: ['bytes'] }),
    );
    return images.map(({ hash, width, height }) => ({ path: pathPrefix + hash, width, height }));
  }

  /** Deletes an image inside the caller's transaction. */
  async deleteByPath(tx: Tx, path: string): Promise<void> {
    await tx.nativeDelete(Image, { hash: imageHashOf(path) });
  }

  /** Converts an SVG that the server drew to a PNG. It is not for uploaded files. */
  async convertSvgToPng(svg: string): Promise<Buffer> {
    const sharp = await loadSharp();
    return this.conversions.run(() => sharp(Buffer.from(svg)).png().toBuffer());
  }

  /** Fits a stored image, or an SVG that the server drew, into a PNG. With a `background` it gets a margin of that color. */
  async drawIcon(
    source: Buffer,
    size: { width: number; height: number },
    background?: string,
  ): Promise<Buffer> {
    const sharp = await loadSharp();
    const margin = background ? Math.round(size.height / 6) : 0;
    return this.conversions.run(() => {
      const inner = { width: size.width - 2 * margin, height: size.height - 2 * margin };
      const icon = sharp(source).resize({ ...inner, fit: 'contain', background: background ?? '#0000' });
      const sides = { top: margin, right: margin, bottom: margin, left: margin, background };
      return (background ? icon.flatten({ background }).extend(sides) : icon).png().toBuffer();
    });
  }
}

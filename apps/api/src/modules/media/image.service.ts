import { createHash } from 'node:crypto';
import type { StoredImage } from '@postern/contracts/media';
import type { Database } from '../../db/database';
import { Image } from './image.entity';
import { webImage } from './web-image';

/** The images in posts, each under a hash of its bytes. */
export class ImageService {
  constructor(private readonly db: Database) {}

  /** @param isDryRun gives the same answer, and stores nothing */
  async store(original: Buffer, isDryRun = false): Promise<StoredImage> {
    const { bytes, width, height } = await webImage(original);
    const hash = createHash('sha256').update(bytes).digest('hex').slice(0, 32);
    if (!isDryRun) {
      await this.db.write(async (tx) => {
        await this.db.lock(tx, `image ${hash}`);
        if ((await tx.count(Image, { hash })) === 0) await tx.insert(Image, { hash, width, height, bytes });
      });
    }
    return { path: `/media/${hash}`, width, height };
  }

  async bytes(hash: string): Promise<Buffer | undefined> {
    if (!/^[\da-f]{32}$/.test(hash)) return undefined;
    const image = await this.db.read((em) => em.findOne(Image, { hash }));
    return image?.bytes ? Buffer.from(image.bytes) : undefined;
  }
}

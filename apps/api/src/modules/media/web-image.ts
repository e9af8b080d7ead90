import { maxImage } from '@postern/contracts/limits';
import { Refusal } from '../../platform/errors';

/** Twice the width of a post's text, for dense screens. The height is WebP's limit. */
const bounds = { width: 1440, height: 16_383 };

export interface WebImage {
  readonly bytes: Buffer;
  readonly width: number;
  readonly height: number;
}

/** Loaded on first use, and set to keep nothing in memory between images. */
export async function loadSharp(): Promise<typeof import('sharp').default> {
  const { default: sharp } = await import('sharp');
  sharp.cache(false);
  return sharp;
}

/** Whether a WebP file holds pixels and nothing else. */
function isBare(webp: Buffer): boolean {
  let at = 12;
  while (at + 8 <= webp.length && /^(VP8[ LX]|ALPH|ANIM|ANMF)$/.test(webp.toString('latin1', at, at + 4))) {
    at += 8 + 2 * Math.ceil(webp.readUInt32LE(at + 4) / 2);
  }
  return at === webp.length;
}

/** Upright, no wider than it is shown, without metadata, as WebP. An image that already is all that stays as it is. */
export async function webImage(original: Buffer): Promise<WebImage> {
  if (original.length > maxImage.bytes) throw new Refusal('too-large', 'The image must be at most 20 MB.');
  const sharp = await loadSharp();
  const unreadable = (): never => {
    throw new Refusal(
      'invalid',
      'The file is damaged, or is no PNG, JPEG, GIF, WebP, AVIF, TIFF or SVG image.',
    );
  };
  if (original.length === 0) unreadable();
  const {
    format,
    width,
    height,
    pages = 1,
  } = await sharp(original, { limitInputPixels: false }).metadata().catch(unreadable);
  const animated = pages > 1 && (format === 'gif' || format === 'webp');
  if (width * height * (animated ? pages : 1) > maxImage.pixels) {
    throw new Refusal(
      'too-large',
      `The image must be at most 50 megapixels${animated ? ', over all of its frames' : ''}.`,
    );
  }
  const { data, info } = await sharp(original, {
    animated,
    autoOrient: true,
    limitInputPixels: maxImage.pixels,
    failOn: 'error',
  })
    .resize({ ...bounds, fit: 'inside', withoutEnlargement: true })
    // Anything but a photograph is likely a screenshot, whose text must stay sharp.
    .webp({ quality: format === 'jpeg' ? 82 : 92, smartSubsample: true })
    .toBuffer({ resolveWithObject: true })
    .catch(unreadable);
  // Encoding again would lose quality and change the hash at each export and import.
  const isReady = format === 'webp' && width <= bounds.width && isBare(original);
  return { bytes: isReady ? original : data, width: info.width, height: info.pageHeight ?? info.height };
}

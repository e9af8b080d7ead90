import { maxImage } from '@postern/contracts/limits';
import { Refusal } from '../../platform/errors';
import { refuseUndrawableText } from './svg-text';

/** The width is twice that of a post's text, for high-density screens. The height is WebP's limit. */
const maxSize = { width: 1440, height: 16_383 };
/** A logo or a photo is shown small. */
const smallSize = { width: 480, height: 480 };

export interface WebImage {
  readonly bytes: Buffer;
  readonly width: number;
  readonly height: number;
}

/** Loads sharp on first use and turns off its cache, so that it holds no memory between images. */
export async function loadSharp(): Promise<typeof import('sharp').default> {
  const { default: sharp } = await import('sharp');
  sharp.cache(false);
  return sharp;
}

/** Tells whether every chunk of a WebP file is image data, which means that it has no metadata. */
function hasOnlyImageChunks(webp: Buffer): boolean {
  let offset = 12;
  while (
    offset + 8 <= webp.length &&
    /^(VP8[ LX]|ALPH|ANIM|ANMF)$/.test(webp.toString('latin1', offset, offset + 4))
  ) {
    offset += 8 + 2 * Math.ceil(webp.readUInt32LE(offset + 4) / 2);
  }
  return offset === webp.length;
}

/** Converts an image to a WebP that is upright, fits `maxSize` or `smallSize`, and has no metadata. */
export async function convertForWeb(original: Buffer, isSmall = false): Promise<WebImage> {
  if (original.length > maxImage.bytes) throw new Refusal('too-large', 'The image must be at most 20 MB.');
  const sharp = await loadSharp();
  const refuseUnreadable = (): never => {
    throw new Refusal(
      'invalid',
      'The file is damaged, or is no PNG, JPEG, GIF, WebP, AVIF, TIFF or SVG image.',
    );
  };
  if (original.length === 0) refuseUnreadable();
  const {
    format,
    width,
    height,
    pages = 1,
  } = await sharp(original, { limitInputPixels: false }).metadata().catch(refuseUnreadable);
  const animated = pages > 1 && (format === 'gif' || format === 'webp');
  if (width * height > maxImage.pixels)
    throw new Refusal('too-large', 'The image must be at most 50 megapixels.');
  if (animated && width * height * pages > maxImage.pixelsInAllFrames)
    throw new Refusal('too-large', 'The image must be at most 1,000 megapixels over all of its frames.');
  const size = isSmall ? smallSize : maxSize;
  if (format === 'svg') await refuseUndrawableText(original, sharp);
  const { data, info } = await sharp(original, {
    animated,
    autoOrient: true,
    limitInputPixels: animated ? maxImage.pixelsInAllFrames : maxImage.pixels,
    failOn: 'error',
  })
    // A logo's SVG often states a tiny size, at which it would blur on a dense screen.
    .resize({ ...size, fit: 'inside', withoutEnlargement: !(isSmall && format === 'svg') })
    // An image that is not a JPEG is probably a screenshot, whose text must stay sharp.
    .webp({ quality: format === 'jpeg' ? 82 : 92, smartSubsample: true })
    .toBuffer({ resolveWithObject: true })
    .catch(refuseUnreadable);
  // A suitable WebP is kept, because encoding it again would lose quality and change its hash on every import.
  const isSuitable =
    format === 'webp' && width <= size.width && height <= size.height && hasOnlyImageChunks(original);
  return { bytes: isSuitable ? original : data, width: info.width, height: info.pageHeight ?? info.height };
}

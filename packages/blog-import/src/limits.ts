import { maxPostBytes } from '@postern/contracts/limits';
import { errorCode, ImportError } from './errors';
import type { SourceEntry } from './source';

/** Why one post cannot be read. The rest go on. */
export class Unreadable extends Error {
  constructor(
    message: string,
    readonly line?: number,
  ) {
    super(message);
  }
}

/** What a post is made from may be larger than the post: it has markup and front matter, or is UTF-16. */
export function checkSourceSize(bytes: number): void {
  if (bytes > 4 * maxPostBytes) throw new Unreadable('The post is over 1 MB. Split it.');
}

export function checkPostSize(content: string): void {
  if (Buffer.byteLength(content) > maxPostBytes) throw new Unreadable('The post is over 1 MB. Split it.');
}

export function checkPostCount(path: string, count: number): void {
  if (count <= 10_000) return;
  throw new ImportError(
    `${path} holds ${count.toLocaleString('en-US')} posts, and one import takes 10,000. Import it in parts.`,
  );
}

/** Any other failure, such as a lost database, is not this post's and stops the import. */
export async function readOrSkip(
  place: { readonly file: string; readonly line?: number; readonly title?: string },
  read: () => Promise<SourceEntry>,
): Promise<SourceEntry> {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    const message = place.title ? `"${place.title}": ${error.message}` : error.message;
    return { skipped: { file: place.file, line: error.line ?? place.line, message } };
  }
}

export function cannotRead(error: unknown): string {
  return `cannot be read (${errorCode(error) ?? 'unknown cause'}). Let this user read it.`;
}

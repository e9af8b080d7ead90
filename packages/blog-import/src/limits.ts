import { maxPostBytes } from '@postern/contracts/limits';
import { ImportError, UnreadablePostError } from './errors';

/** A post's source may be four times the limit, because it has markup and front matter and may be UTF-16. */
export function checkSourceSize(bytes: number): void {
  if (bytes > 4 * maxPostBytes) throw new UnreadablePostError('The post is over 1 MB. Split it.');
}

export function checkPostSize(content: string): void {
  if (Buffer.byteLength(content) > maxPostBytes)
    throw new UnreadablePostError('The post is over 1 MB. Split it.');
}

export function checkPostCount(path: string, count: number): void {
  if (count <= 10_000) return;
  throw new ImportError(
    `${path} holds ${count.toLocaleString('en-US')} posts, and one import takes 10,000. Import it in parts.`,
  );
}

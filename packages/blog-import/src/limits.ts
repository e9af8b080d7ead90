import { maxPostBytes, maxRenderedPost } from '@postern/contracts/limits';
import { ImportError, UnreadablePostError } from './errors';

/** A post's source may be four times the limit, because it has markup and front matter and may be UTF-16. */
export function checkSourceSize(bytes: number): void {
  if (bytes > 4 * maxPostBytes) throw new UnreadablePostError('The post is over 1 MB. Split it.');
}

export function checkPostSize(content: string): void {
  if (Buffer.byteLength(content) > maxPostBytes)
    throw new UnreadablePostError('The post is over 1 MB. Split it.');
}

const needsNoEndTag = /^(a|br|col|d[dt]|embed|hr|img|li|p|param|source|t[dhr]|track|wbr)$/;
const maxOpenTags = 300;

/** Turndown recurses into each element, and its time grows with the square of their depth and of a list's length. */
export function checkHtmlShape(html: string): void {
  const openByName = new Map<string, number>();
  let open = 0;
  let items = 0;
  for (const [, slash, written = ''] of html.matchAll(/<(\/?)([a-z][a-z\d]*)/gi)) {
    const name = written.toLowerCase();
    if (name === 'li' && !slash && ++items > maxRenderedPost.elements)
      throw new UnreadablePostError('The post has too many list items. Split it.');
    const count = openByName.get(name) ?? 0;
    if (needsNoEndTag.test(name) || (slash && count === 0)) continue;
    const step = slash ? -1 : 1;
    openByName.set(name, count + step);
    open += step;
    if (open > maxOpenTags) throw new UnreadablePostError('The HTML is nested too deeply. Close its tags.');
  }
}

export function checkPostCount(path: string, count: number): void {
  if (count <= 10_000) return;
  throw new ImportError(
    `${path} holds ${count.toLocaleString('en-US')} posts, and one import takes 10,000. Import it in parts.`,
  );
}

import type { PostFields } from '@postern/contracts/post';
import type { Database } from '../../db/database';
import { excerpt } from './excerpt';
import { mediaPathsIn } from '@postern/markdown/media-paths';
import type { RenderedPost } from '@postern/markdown/render';
import { Image } from '../media/image.entity';
import type { PostRow, RevisionRow } from './post.entity';

const wordsPerMinute = 220;

export interface Reading extends RenderedPost {
  readonly excerpt: string;
  readonly readingMinutes: number;
}

export function hashIn(mediaPath: string): string {
  return mediaPath.slice('/media/'.length);
}

/** The one way from Markdown to what a reader gets, for the page, the feed and the editor's preview alike. */
export async function read(db: Database, content: string): Promise<Reading> {
  // Loaded on first use: the highlighter is large.
  const { renderMarkdown } = await import('@postern/markdown/render');
  const hashes = mediaPathsIn(content).map(hashIn);
  const images =
    hashes.length > 0 ? await db.read((em) => em.find(Image, { hash: hashes }, { exclude: ['bytes'] })) : [];
  const sizes = new Map(images.map((image) => [`/media/${image.hash}`, image]));
  const rendered = renderMarkdown(content, (path) => sizes.get(path));
  const readingMinutes = Math.max(1, Math.round(rendered.text.split(' ').length / wordsPerMinute));
  return { ...rendered, excerpt: excerpt(rendered.text), readingMinutes };
}

export function fieldsOf({
  title,
  content,
  author,
  tags,
  slug,
  publishedAt,
}: PostRow | RevisionRow): PostFields {
  return { title, content, author, tags, slug: slug ?? '', publishedAt: publishedAt?.toISOString() ?? null };
}

export function columnsOf({
  publishedAt,
  ...fields
}: PostFields): Omit<PostFields, 'publishedAt'> & { publishedAt: Date | null } {
  return { ...fields, publishedAt: publishedAt === null ? null : new Date(publishedAt) };
}

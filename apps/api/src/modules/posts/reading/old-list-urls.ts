import { blogPaths, blogQueryString } from '@postern/contracts/blog-paths';
import { slugify } from '@postern/contracts/post';

/** A feed can be in any folder, because each section, language, tag and author had one. */
const oldFeed =
  /\/(?:(?:feed|rss|atom)(?:\/(?:rss2?|atom|rdf))?\/?|(?:index|rss|atom|feed|feed\/[^/]+)\.xml|feed\.(?:atom|rss)|wp-(?:rss2?|atom|rdf|feed)\.php)$/i;
const oldTagPage = /^(?:\/blog)?\/(?:tags?|category|categories)\/([^/]+)\/?$/i;

export type TagsBySlug = ReadonlyMap<string, string>;

/**
 * Reads the tags of the imported posts that are public, or gives undefined if there is no such post. It needs no
 * dialect, so that `doctor` can use it too. Of two tags with the same slug, the first is kept.
 */
export async function findImportedTags(
  query: <Row>(sql: string) => Promise<Row[]>,
  now: Date,
): Promise<TagsBySlug | undefined> {
  const rows = await query<{ key: string | null; since: string | number }>(
    `select post_tag.key, min(published_at) as since from post left join post_tag on post_tag.post_id = post.id
     where import_key is not null and is_published and published_at is not null group by 1 order by 1 desc`,
  );
  const current = rows.filter(({ since }) => new Date(since) <= now);
  if (current.length === 0) return undefined;
  return new Map(current.flatMap(({ key }) => (key === null ? [] : [[slugify(key), key]])));
}

/** Gives the new URL for the old path of an imported blog's feed or tag page. */
export async function findListRedirect(
  decodedPath: string,
  getTags: () => Promise<TagsBySlug | undefined>,
): Promise<string | undefined> {
  if (oldFeed.test(decodedPath)) return (await getTags()) && blogPaths.feed;
  const name = oldTagPage.exec(decodedPath)?.[1];
  const tag = name && (await getTags())?.get(slugify(name));
  return tag ? blogPaths.list + blogQueryString({ tag }) : undefined;
}

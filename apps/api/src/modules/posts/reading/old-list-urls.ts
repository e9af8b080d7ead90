import { blogPaths, blogQueryString } from '@postern/contracts/blog-paths';
import { slugify } from '@postern/contracts/post';

/** A feed can be in any folder, because each section, language, tag and author had one. */
const oldFeed =
  /\/(?:(?:feed|rss|atom)(?:\/(?:rss2?|atom|rdf))?\/?|(?:index|rss|atom|feed|feed\/[^/]+)\.xml|feed\.(?:atom|rss)|wp-(?:rss2?|atom|rdf|feed)\.php)$/i;
const oldTagPage = /^(?:\/blog)?\/(?:tags?|category|categories)\/([^/]+)\/?$/i;

export type TagsBySlug = ReadonlyMap<string, string>;

/** Of two tags with the same slug, the first is kept. */
export function indexBySlug(tags: readonly string[]): TagsBySlug {
  return new Map(tags.toReversed().map((tag) => [slugify(tag), tag]));
}

/**
 * Gives the new URL for the old path of an imported blog's feed or tag page.
 * @param findImportedTags gives undefined if no public post was imported
 */
export async function findListRedirect(
  decodedPath: string,
  findImportedTags: () => Promise<TagsBySlug | undefined>,
): Promise<string | undefined> {
  if (oldFeed.test(decodedPath)) return (await findImportedTags()) && blogPaths.feed;
  const name = oldTagPage.exec(decodedPath)?.[1];
  const tag = name && (await findImportedTags())?.get(slugify(name));
  return tag ? blogPaths.list + blogQueryString({ tag }) : undefined;
}

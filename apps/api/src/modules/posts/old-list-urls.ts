import { blogPaths, blogQueryString } from '@postern/contracts/blog-paths';
import { slugify } from '@postern/contracts/post';

const oldFeed = /^(?:\/(?:blog|posts))?\/(?:(?:feed|rss)\/?|(?:index|rss|atom|feed)\.xml)$/i;
const oldTagPage = /^(?:\/blog)?\/(?:tags?|category|categories)\/([^/]+)\/?$/i;

/**
 * Gives the new URL for the old path of an imported blog's feed or tag page.
 * @param findImportedTags gives undefined if no public post was imported
 */
export async function findListRedirect(
  decodedPath: string,
  findImportedTags: () => Promise<string[] | undefined>,
): Promise<string | undefined> {
  if (oldFeed.test(decodedPath)) return (await findImportedTags()) && blogPaths.feed;
  const name = oldTagPage.exec(decodedPath)?.[1];
  const tag = name && (await findImportedTags())?.find((each) => slugify(each) === slugify(name));
  return tag ? blogPaths.list + blogQueryString({ tag }) : undefined;
}

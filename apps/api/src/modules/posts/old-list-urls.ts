import { blogPaths, blogSearch } from '@postern/contracts/blog-paths';
import { slugify } from '@postern/contracts/post';

const oldFeed = /^(?:\/(?:blog|posts))?\/(?:(?:feed|rss)\/?|(?:index|rss|atom|feed)\.xml)$/i;
const oldTagPage = /^(?:\/blog)?\/(?:tags?|category|categories)\/([^/]+)\/?$/i;

/**
 * Where the feed or a tag's page of an imported blog now is.
 * @param importedTags gives nothing if no public post was imported
 */
export async function listMovedTo(
  decodedPath: string,
  importedTags: () => Promise<string[] | undefined>,
): Promise<string | undefined> {
  if (oldFeed.test(decodedPath)) return (await importedTags()) && blogPaths.feed;
  const name = oldTagPage.exec(decodedPath)?.[1];
  const tag = name && (await importedTags())?.find((each) => slugify(each) === slugify(name));
  return tag ? blogPaths.list + blogSearch({ tag }) : undefined;
}

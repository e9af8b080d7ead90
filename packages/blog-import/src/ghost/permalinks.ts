import { dayIn, isTimeZone } from '../calendar';
import type { Fields } from '../fields';
import { fillPattern, zeroPad } from '../url-paths';

/** Gives the slug of the first tag or author that a join table links to each post. */
function findPrimarySlugs(
  links: readonly Fields[],
  column: string,
  rows: readonly Fields[],
): Map<unknown, string | undefined> {
  const slugs = new Map(rows.map((row) => [row.text('id'), row.text('slug')]));
  const order = (link: Fields): number => Number(link.text('sort_order') ?? 0);
  const lastFirst = links.toSorted((a, b) => order(a) - order(b)).reverse();
  return new Map(lastFirst.map((link) => [link.text('post_id'), slugs.get(link.text(column))]));
}

/** Returns a function that lists a post's old URLs. `/SLUG/` is always one, because the setting may be from an earlier Ghost. */
export function createPermalinks(data: Fields): (post: Fields, publishedAt: Date | undefined) => string[] {
  const setting = (...keys: string[]): string | undefined =>
    data
      .rows('settings')
      .find((row) => keys.includes(row.text('key') ?? ''))
      ?.text('value');
  const pattern = (setting('permalinks') ?? '/:slug/').replace(/\{(\w+)\}/g, ':$1');
  const zone = setting('timezone', 'active_timezone', 'activeTimezone') ?? 'UTC';
  const tags = findPrimarySlugs(data.rows('posts_tags'), 'tag_id', data.rows('tags'));
  const authors = findPrimarySlugs(data.rows('posts_authors'), 'author_id', data.rows('users'));
  return (post, publishedAt) => {
    const id = post.text('id');
    const slug = post.text('slug');
    const day = publishedAt && dayIn(publishedAt, isTimeZone(zone) ? zone : 'UTC');
    const path = fillPattern(pattern, {
      id,
      slug,
      year: zeroPad(day?.year),
      month: zeroPad(day?.month),
      day: zeroPad(day?.day),
      author: authors.get(id),
      primary_author: authors.get(id),
      primary_tag: tags.get(id) ?? 'all',
    });
    return [...new Set([path ?? [], `/${slug}/`].flat())];
  };
}

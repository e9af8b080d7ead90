import { isTimeZone } from '@postern/contracts/days';
import { dayIn } from '../calendar';
import type { Fields } from '../fields';
import { fillPattern, zeroPad } from '../url-paths';

/** Gives a field of each tag or author that a join table links to a post, by the post's id. The primary one is first. */
export function listLinked(
  data: Fields,
  kind: 'tag' | 'author',
  field: 'name' | 'slug',
): Map<string | undefined, string[]> {
  const rows = data.rows(kind === 'tag' ? 'tags' : 'users').filter((row) => row.text('id'));
  const values = new Map(rows.map((row) => [row.text('id'), row.text(field)]));
  const order = (link: Fields): number => Number(link.text('sort_order') ?? 0);
  const byPost = new Map<string | undefined, string[]>();
  for (const link of data.rows(`posts_${kind}s`).sort((a, b) => order(a) - order(b))) {
    const post = link.text('post_id');
    const value = values.get(link.text(`${kind}_id`));
    if (post && value) byPost.set(post, [...(byPost.get(post) ?? []), value]);
  }
  return byPost;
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
  const tags = listLinked(data, 'tag', 'slug');
  const authors = listLinked(data, 'author', 'slug');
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
      author: authors.get(id)?.[0],
      primary_author: authors.get(id)?.[0],
      primary_tag: tags.get(id)?.[0] ?? 'all',
    });
    return [...new Set([path ?? [], `/${slug}/`].flat())];
  };
}

import { maxLength } from './limits';

export const blogPaths = { list: '/blog', feed: '/feed.xml', preview: '/preview' } as const;

export const postsPerPage = 10;

/** Holds the number of posts on all pages of `GET /api/posts` together. */
export const totalHeader = 'x-total-count';

export function postPath(slug: string): string {
  return `${blogPaths.list}/${encodeURIComponent(slug)}`;
}

export function cardPath(slug: string): string {
  return `${postPath(slug)}/card.png`;
}

/** Which posts the blog's list shows. */
export interface BlogView {
  readonly page: number;
  readonly tag?: string;
  readonly q?: string;
}

/** Never refuses: what it cannot use, it leaves out. The server and the browser both read a URL with it. */
export function blogViewOf(search: string): BlogView {
  const parameters = new URLSearchParams(search);
  const text = (name: string): string | undefined =>
    Array.from((parameters.get(name) ?? '').replaceAll('\0', ''))
      .slice(0, maxLength.line)
      .join('')
      .trim() || undefined;
  const page = /^[1-9]\d{0,5}$/.exec(parameters.get('page') ?? '')?.[0] ?? 1;
  return { page: Number(page), tag: text('tag')?.toLowerCase(), q: text('q') };
}

/** The one query string of a view, with its `?`, or nothing for the first page of all posts. */
export function blogSearch({ page = 1, tag, q }: Partial<BlogView>): string {
  const search = new URLSearchParams({
    ...(tag && { tag: tag.toLowerCase() }),
    ...(q && { q }),
    ...(page > 1 && { page: String(page) }),
  });
  return `?${search}`.replace(/^\?$/, '');
}

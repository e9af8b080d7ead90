import { maxLength } from './limits';

export const blogPaths = { list: '/blog', feed: '/feed.xml', preview: '/preview' } as const;

export const postsPerPage = 10;

/** This header of `GET /api/posts` holds the number of posts on all pages together. */
export const totalHeader = 'x-total-count';

export function postPath(slug: string): string {
  return `${blogPaths.list}/${encodeURIComponent(slug)}`;
}

export function cardPath(slug: string): string {
  return `${postPath(slug)}/card.png`;
}

/** Says which posts the blog's list shows. `q` holds the search words. */
export interface BlogView {
  readonly page: number;
  readonly tag?: string;
  readonly q?: string;
}

/** Reads the list's query string, on the server and in the browser. An invalid parameter is ignored. */
export function parseBlogView(search: string): BlogView {
  const parameters = new URLSearchParams(search);
  function readText(name: string): string | undefined {
    const characters = Array.from((parameters.get(name) ?? '').replaceAll('\0', ''));
    return characters.slice(0, maxLength.line).join('').trim() || undefined;
  }
  const page = /^[1-9]\d{0,5}$/.exec(parameters.get('page') ?? '')?.[0] ?? 1;
  return { page: Number(page), tag: readText('tag')?.toLowerCase(), q: readText('q') };
}

/** Gives a view's canonical query string with its `?`. It is empty for the first page of all posts. */
export function blogQueryString({ page = 1, tag, q }: Partial<BlogView>): string {
  const search = new URLSearchParams({
    ...(tag && { tag: tag.toLowerCase() }),
    ...(q && { q }),
    ...(page > 1 && { page: String(page) }),
  });
  const query = search.toString();
  return query && `?${query}`;
}

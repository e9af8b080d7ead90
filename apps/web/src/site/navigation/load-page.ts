import type { CommonState } from '@postern/contracts/site';
import type { LoadedPage } from '../app';
import { matchRoute } from './match-route';
import { loadPageScript } from './page-scripts';

/**
 * Loads the script and the data of the page at a URL, and throws if the network or the server fails.
 * Gives undefined if only the server can answer the URL: a file, a redirect or a missing page.
 */
export async function loadPage(
  { pathname, search }: URL,
  common: CommonState,
): Promise<LoadedPage | undefined> {
  // WordPress's `/?p=ID` has the home page's path, but the server redirects it to a post.
  if (pathname === '/' && /[?&]p=\d+(&|$)/.test(search)) return undefined;
  const match = matchRoute(pathname);
  if (!match) return undefined;
  const { page: name, loadData } = match.route;
  const [page, data] = await Promise.all([loadPageScript(name), loadData ? loadData(match.params) : {}]);
  return page && data && { name, page, state: { ...common, ...data } };
}

import { postPath } from '@postern/contracts/blog-paths';
import type { Redirect } from '@postern/contracts/redirects';
import { isAlwaysServed } from '@postern/contracts/reserved-paths';
import {
  decodedPathOf,
  fixedPaths,
  normalizePath,
  pathOfSlug,
  servicePath,
} from '@postern/contracts/site-paths';
import { Refusal } from '../../platform/errors';
import type { PageDataService } from './page-data.service';
import { isStoredAt, slugInPath, type ContentSources } from './related-content';
import type { SiteView } from './site-view';

/** Finds where an address that has no page now leads, and keeps the owner's redirects off addresses that have one. */
export class AddressService {
  constructor(
    private readonly pageData: PageDataService,
    private readonly sources: ContentSources,
  ) {}

  /** Looks up WordPress's `/?p=ID` and `/?feed=rss2`. It never throws, because the home page must be served without the database. */
  async findByWordPressId(path: string, query: string): Promise<string | undefined> {
    const id = /[?&]p=(\d+)(&|$)/.exec(query)?.[1];
    const ending = id ? `?p=${id}` : /[?&]feed=(rss2?|atom|rdf)(&|$)/.test(query) && 'feed/';
    if (!ending || !/\/(index\.php)?$/.test(path)) return undefined;
    return this.sources.blog.findRedirect(path.replace('index.php', '') + ending).catch(() => undefined);
  }

  /** The owner's redirect comes before a retired service's and before the old address of a post or a page. */
  async findByPath(view: SiteView, decodedPath: string): Promise<string | undefined> {
    const { blog, redirects } = this.sources;
    const ownPath = view.findOwnPath(decodedPath);
    if (ownPath) return pathOfSlug(ownPath);
    // A post's own path gets here only if there is no such post, so this never leads to itself.
    const slug = view.isOn('blog') && slugInPath(normalizePath(decodedPath));
    if (slug && (await blog.findSummary(slug))) return postPath(slug);
    const isService = [...view.copy.serviceTitles.keys()].some(
      (id) => servicePath(id) === decodedPath.replace(/\/$/, ''),
    );
    const target = (await redirects.findTarget(decodedPath)) ?? (isService ? fixedPaths.services : undefined);
    if (target) return target;
    const moved = await blog.findRedirect(decodedPath);
    return view.isOn('blog') || (moved && view.findOwnPath(decodedPathOf(moved))) ? moved : undefined;
  }

  listRedirects(): Promise<Redirect[]> {
    return this.sources.redirects.list();
  }

  async addRedirect(given: Redirect): Promise<void> {
    const { from } = this.sources.redirects.tidy(given);
    const path = decodedPathOf(from);
    const view = await this.pageData.view();
    const isPage = view.serves(path) && !isAlwaysServed(path);
    if (isPage || (await isStoredAt(this.sources, view.copy, path)))
      throw new Refusal('invalid', `${from} is in use. Switch off or remove what is there first.`);
    await this.sources.redirects.add(given);
  }

  removeRedirect(from: string): Promise<void> {
    return this.sources.redirects.remove(from);
  }
}

import type { Redirect } from '@postern/contracts/redirects';
import { isAlwaysServed } from '@postern/contracts/reserved-paths';
import { decodedPathOf } from '@postern/contracts/site-paths';
import { Refusal } from '../../../platform/errors';
import { findNewAddress, toWordPressPath, type AddressBook } from '../../links/new-address.service';
import type { Needs } from '../view/needs';
import { isStoredAt } from '../view/related-content';
import type { SiteView } from '../view/site-view';
import type { PageDataService } from './page-data.service';

/** Finds where an address that has no page now leads, and keeps the owner's redirects off addresses that have one. */
export class AddressService {
  constructor(
    private readonly pageData: PageDataService,
    private readonly sources: Needs,
  ) {}

  /** Looks up WordPress's `/?p=ID` and `/?feed=rss2`. It never throws, because the home page must be served without the database. */
  async findByWordPressId(path: string, query: string): Promise<string | undefined> {
    const oldPath = toWordPressPath(path, query);
    return oldPath && this.sources.blog.findRedirect(oldPath).catch(() => undefined);
  }

  findByPath(view: SiteView, decodedPath: string): Promise<string | undefined> {
    const { blog, redirects } = this.sources;
    const book: AddressBook = {
      copy: view.copy,
      findOwnPath: (path) => view.findOwnPath(path),
      hasPublicPost: async (slug) => !!(await blog.findSummary(slug)),
      findRedirect: (path) => redirects.findTarget(path),
      findMoved: (path) => blog.findRedirect(path),
    };
    return findNewAddress(book, decodedPath);
  }

  /** Refuses a redirect that cannot work, and otherwise gives it as it would be stored. */
  async checkRedirect(given: Redirect): Promise<Redirect> {
    const { redirects } = this.sources;
    const { from, to } = redirects.tidy(given);
    const path = decodedPathOf(from);
    const view = await this.pageData.view();
    const isPage = view.serves(path) && !isAlwaysServed(path);
    if (isPage || (await isStoredAt(this.sources, view.copy, path)))
      throw new Refusal('invalid', `${from} is in use. Switch off or remove what is there first.`);
    const [problem] = (await redirects.check([given])).problems;
    if (problem) throw new Refusal('invalid', `${problem.message}.`);
    return { from, to };
  }

  async addRedirect(given: Redirect): Promise<void> {
    await this.sources.redirects.add(await this.checkRedirect(given));
  }
}

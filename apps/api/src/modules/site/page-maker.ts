import type { PageState } from '@postern/contracts/site';
import { siteDayIn } from '../../platform/clock';
import type { ServerParts } from './parts';
import { PageCache } from '../../http/page-cache';
import { baseState } from './page-state';
import { compressed, htmlType, type Representation } from '../../http/prepared-response';

export type Page = Representation | Promise<Representation>;

/** Renders pages, and keeps those that can be kept. */
export class PageMaker {
  readonly cache: PageCache;
  private readonly siteDay: (time: Date) => string;

  constructor(private readonly parts: ServerParts) {
    this.cache = new PageCache(parts.site.cachePages);
    this.siteDay = siteDayIn(parts.config.site.timeZone);
  }

  today(): string {
    return this.siteDay(this.parts.clock());
  }

  state(): PageState {
    return baseState(this.parts.config, this.today());
  }

  html(url: string, more: Partial<PageState> = {}): Promise<string> {
    return this.parts.site.renderer.renderPage(url, { ...this.state(), ...more });
  }

  /** @param render gives undefined for a page that does not exist, which is not kept */
  cached(key: string, render: () => Promise<string>): Page;
  cached(key: string, render: () => Promise<string | undefined>): ReturnType<PageCache['get']>;
  cached(key: string, render: () => Promise<string | undefined>): ReturnType<PageCache['get']> {
    return this.cache.get(`${this.today()} ${key}`, async () => {
      const html = await render();
      return html === undefined ? undefined : compressed(htmlType, html);
    });
  }

  /** The page, if it is already in the cache. */
  ready(key: string): Representation | undefined {
    return this.cache.peek(`${this.today()} ${key}`);
  }

  /** For a page that is secret, or of which there are too many to keep. */
  async once(url: string, more: Partial<PageState>): Promise<Representation> {
    return compressed(htmlType, await this.html(url, more), 'once');
  }
}

import type { AdminState, PageState } from '@postern/contracts/site';
import type { FastifyReply } from 'fastify';
import type { PageCache } from './page-cache';
import {
  compressForOneUse,
  compressToKeep,
  htmlType,
  sendPrepared,
  type PreparedResponse,
} from './prepared-response';
import { adminPolicy } from './security-headers';
import type { Site } from './web-app';

/** The posts module's `RenderService` provides this. */
interface PageWorker {
  renderPage(rendererUrl: string, url: string, state: PageState): Promise<string>;
}

/** A page is cached under the content's version. Without one, as for a draft, it is made for one use. */
type Version = string | undefined;

type Prepare = (state: PageState) => Promise<PreparedResponse>;

/** Renders the web app's pages, caches those that can be cached, and sends them. */
export class PageSender {
  constructor(
    private readonly site: Site,
    private readonly cache: PageCache,
    private readonly worker: PageWorker,
  ) {}

  /**
   * Gives a page, or undefined if `load` finds none.
   * `load` runs only if the page is not in the cache, and passes the page's state to `prepare`.
   */
  find<Found extends PreparedResponse | undefined>(
    version: Version,
    url: string,
    load: (prepare: Prepare) => Promise<Found>,
  ): Promise<Found> {
    const compress = version === undefined ? compressForOneUse : compressToKeep;
    return this.getOrBuild(version, `page ${url}`, () =>
      load(async (state) => compress(htmlType, await this.render(url, state))),
    );
  }

  /** Gives a page only if it is in the cache. */
  peek(version: Version, url: string): PreparedResponse | undefined {
    return version === undefined ? undefined : this.cache.peek(version, `page ${url}`);
  }

  async send(reply: FastifyReply, version: Version, url: string, getState: () => PageState): Promise<void> {
    return sendPrepared(reply, await this.find(version, url, (prepare) => prepare(getState())));
  }

  /** Sends a page that reports a failure, or that has too many variants to cache. */
  sendUncached(reply: FastifyReply, url: string, state: PageState): Promise<void> {
    return this.send(reply, undefined, url, () => state);
  }

  /** A frame that names a person is kept neither here nor in the browser. */
  async sendAdminFrame(
    reply: FastifyReply,
    version: Version,
    path: string,
    state: AdminState,
  ): Promise<void> {
    const render = (): Promise<string> => this.site.renderer.renderAdmin(state, state.me && path);
    const frame = state.me
      ? await compressForOneUse(htmlType, await render())
      : await this.getOrBuild(version, 'admin frame', async () => compressToKeep(htmlType, await render()));
    return sendPrepared(
      reply.headers({ 'content-security-policy': adminPolicy, 'x-robots-tag': 'noindex' }),
      frame,
    );
  }

  /** A post's page can be of any length, so it is rendered off the main thread. */
  render(url: string, given: PageState): Promise<string> {
    const { renderer, rendererUrl } = this.site;
    const state = { ...given, build: renderer.build };
    return state.article && rendererUrl
      ? this.worker.renderPage(rendererUrl, url, state)
      : renderer.renderPage(url, state);
  }

  getOrBuild<Built extends PreparedResponse | undefined>(
    version: Version,
    name: string,
    build: () => Promise<Built>,
  ): Promise<Built> {
    return this.site.cachePages ? this.cache.get(version, name, build) : build();
  }
}

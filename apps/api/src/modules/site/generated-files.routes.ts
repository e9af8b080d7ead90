import { blogPaths } from '@postern/contracts/blog-paths';
import type { FastifyInstance } from 'fastify';
import { open } from '../../http/access';
import type { PageCache } from '../../http/page-cache';
import {
  compressToKeep,
  prepareResponse,
  sendPrepared,
  type PreparedResponse,
} from '../../http/prepared-response';
import type { PageContext } from '../../http/routes';
import { Refusal } from '../../platform/errors';
import type { ImageService } from '../media/image.service';
import type { BlogService } from '../posts/blog.service';
import type { CardService } from '../posts/card.service';
import type { PageDataService } from './page-data.service';
import { buildSitemap } from './sitemap';

interface Services {
  readonly blog: BlogService;
  readonly cards: CardService;
  readonly images: ImageService;
  readonly pageCache: PageCache;
  readonly pageData: PageDataService;
}

/** Feed readers and chat tools show our images on pages of their own. */
const embeddable = { 'cross-origin-resource-policy': 'cross-origin' };

/** Adds the files that are made from the database: the feed, the sitemap, images and social cards. */
export function generatedFileRoutes(
  app: FastifyInstance,
  { blog, cards, images, pageCache, pageData }: Services,
  { config, site: { renderer } }: PageContext,
): void {
  /** `build` gets the route's `:name`, and runs only if the file is not in the cache. */
  function addFileRoute(
    route: string,
    build: (name: string) => Promise<PreparedResponse | undefined>,
    headers = {},
  ): void {
    app.get<{ Params: { name?: string } }>(route, open, async (request, reply) => {
      const { name = '' } = request.params;
      const file = await pageCache.get(await pageData.version(), `file ${route} ${name}`, () => build(name));
      if (!file) throw new Refusal('not-found', 'There is no such image.');
      return sendPrepared(reply.headers(headers), file);
    });
  }

  addFileRoute(blogPaths.feed, async () =>
    compressToKeep('application/atom+xml; charset=utf-8', await blog.buildFeed()),
  );

  addFileRoute('/sitemap.xml', async () => {
    const fixedPages = renderer.pages.filter((page) => page.indexed);
    const xml = buildSitemap(config.site.publicUrl, [...fixedPages, ...(await blog.sitemapEntries())]);
    return compressToKeep('application/xml; charset=utf-8', xml);
  });

  addFileRoute(
    '/media/:name',
    async (hash) => {
      const identity = await images.bytes(hash);
      return identity && prepareResponse('image/webp', 'public, max-age=31536000, immutable', { identity });
    },
    embeddable,
  );

  addFileRoute(
    '/social-card.png',
    async () =>
      prepareResponse('image/png', 'no-cache', { identity: await cards.drawSiteCard(renderer.card) }),
    embeddable,
  );

  addFileRoute(
    `${blogPaths.list}/:name/card.png`,
    async (slug) => {
      const identity = await cards.drawPostCard(renderer.card, slug);
      return identity && prepareResponse('image/png', 'no-cache', { identity });
    },
    embeddable,
  );
}

import { blogPaths } from '@postern/contracts/blog-paths';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Refusal } from '../../platform/errors';
import { open } from '../../http/access';
import type { ServerParts } from './parts';
import type { PageCache } from '../../http/page-cache';
import {
  compressed,
  representation,
  sendRepresentation,
  type Representation,
} from '../../http/prepared-response';

type Request = FastifyRequest<{ Params: { name: string } }>;

/** What is made from the posts and is no page. */
export function blogFileRoutes(
  app: FastifyInstance,
  { config, services, site }: ServerParts,
  cache: PageCache,
): void {
  const { blog, cards, contentVersion, images } = services;
  const { publicUrl } = config.site;

  function file(
    path: string,
    make: (request: Request) => Promise<Representation | undefined>,
    headers = {},
  ): void {
    app.get(path, open, async (request: Request, reply) => {
      const key = `${await contentVersion.current()} ${path} ${request.params.name}`;
      const content = await cache.get(key, () => make(request));
      if (!content) throw new Refusal('not-found', 'There is no such image.');
      sendRepresentation(request, reply.headers(headers), content);
      return reply;
    });
  }

  file(blogPaths.feed, async () => compressed('application/atom+xml; charset=utf-8', await blog.feed()));

  file('/sitemap.xml', async () => {
    const urls = [
      ...site.renderer.pages
        .filter((page) => page.indexed)
        .map(({ path }) => `<loc>${publicUrl}${path}</loc>`),
      ...(await blog.pages()).map(
        ({ path, changedAt }) => `<loc>${publicUrl}${path}</loc><lastmod>${changedAt}</lastmod>`,
      ),
    ];
    const lines = [
      '<?xml version="1.0" encoding="UTF-8"?>',
      '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
      ...urls.map((url) => `<url>${url}</url>`),
      '</urlset>\n',
    ];
    return compressed('application/xml; charset=utf-8', lines.join('\n'));
  });

  // Feed readers and chat tools show these on pages of their own.
  const shared = { 'cross-origin-resource-policy': 'cross-origin' };

  file(
    '/media/:name',
    async ({ params }) => {
      const identity = await images.bytes(params.name);
      return identity && representation('image/webp', 'public, max-age=31536000, immutable', { identity });
    },
    shared,
  );

  file(
    '/social-card.png',
    async () => representation('image/png', 'no-cache', { identity: await cards.ofSite(site.renderer.card) }),
    shared,
  );

  file(
    `${blogPaths.list}/:name/card.png`,
    async ({ params }) => {
      const identity = await cards.ofPost(site.renderer.card, params.name);
      return identity && representation('image/png', 'no-cache', { identity });
    },
    shared,
  );
}

import { blogPaths } from '@postern/contracts/blog-paths';
import type { FastifyInstance } from 'fastify';
import { open } from '../../../http/access';
import {
  compressPiecesToKeep,
  compressToKeep,
  prepareResponse,
  sendPrepared,
  type PreparedResponse,
} from '../../../http/prepared-response';
import type { PageContext } from '../../../http/routes';
import { Refusal } from '../../../platform/errors';
import { buildSitemap } from '../services/sitemap';
import { brandPrefix } from '../view/site-settings';
import type { SiteView } from '../view/site-view';
import type { PageServices } from './services.routes';

/** A builder gets the route's `:name`, and runs only if the file is not in the cache. */
type Build = (view: SiteView, name: string) => Promise<PreparedResponse | undefined>;

/** Feed readers and chat tools show our images on pages of their own. */
const embeddable = { 'cross-origin-resource-policy': 'cross-origin' };

const forADay = 'public, max-age=86400';

function prepareImage(
  type: string,
  cacheControl: string,
  identity: Buffer | undefined,
): PreparedResponse | undefined {
  return identity && prepareResponse(`image/${type}`, cacheControl, { identity });
}

/** Serves the feed, the sitemap, images, icons and social cards, through the page cache. */
export function generatedFileRoutes(
  app: FastifyInstance,
  { blog, brandImages, images, pages, pageData }: PageServices,
  { site: { renderer } }: PageContext,
): void {
  function addFileRoute(route: string, build: Build, headers = {}, getView = () => pageData.view()): void {
    app.get<{ Params: { name?: string } }>(route, open, async (request, reply) => {
      const { name = '' } = request.params;
      const view = await getView();
      const file = await pages.getOrBuild(view.version, `file ${route} ${name}`, () => build(view, name));
      if (!file) {
        // Reading the view throws while the database cannot be trusted, as in a restore, when the file may exist after all.
        await pageData.view();
        throw new Refusal('not-found', 'There is no such file.');
      }
      return sendPrepared(reply.headers(headers), file);
    });
  }

  /** Every page shows the logo or an icon, so these are served from the cache while the database is down. */
  const addImageRoute = (route: string, build: Build, headers = {}): void =>
    addFileRoute(route, build, { ...embeddable, ...headers }, () => pageData.viewOrLastKnown());

  addFileRoute(blogPaths.feed, async (view) =>
    view.isOn('blog')
      ? compressPiecesToKeep('application/atom+xml; charset=utf-8', blog.streamFeed())
      : undefined,
  );
  addFileRoute('/sitemap.xml', async (view) =>
    compressToKeep('application/xml; charset=utf-8', await buildSitemap(view, blog)),
  );
  addFileRoute(
    `${blogPaths.list}/:name/card.png`,
    async (view, slug) =>
      prepareImage('png', 'no-cache', await brandImages.drawPostCard(renderer, view, slug)),
    embeddable,
  );

  addImageRoute('/media/:name', async (_view, hash) =>
    prepareImage('webp', 'public, max-age=31536000, immutable', await images.bytes(hash)),
  );
  addImageRoute('/social-card.png', async (view) =>
    prepareImage('png', 'no-cache', await brandImages.drawSiteCard(renderer, view)),
  );
  addImageRoute('/favicon.ico', async (view) =>
    prepareImage('x-icon', 'no-cache', await brandImages.drawFavicon(renderer, view)),
  );
  addImageRoute('/apple-touch-icon.png', async (view) =>
    prepareImage('png', 'no-cache', await brandImages.drawTouchIcon(renderer, view)),
  );
  addImageRoute(
    '/logo.svg',
    async (view) => prepareImage('svg+xml', 'no-cache', await brandImages.drawSvgIcon(renderer, view)),
    {
      // An uploaded logo is a PNG inside the SVG.
      'content-security-policy': "default-src 'none'; img-src data:; frame-ancestors 'none'",
    },
  );

  // Anyone can ask for any color, so these stay out of the cache. Making one takes about a millisecond.
  app.get<{ Params: { name: string } }>(`${brandPrefix}:name`, open, async ({ params }, reply) => {
    const [, color, scheme] = /^(postern|[\da-f]{6})(?:\.css|-(light|dark)\.svg)$/.exec(params.name) ?? [];
    if (!color) throw new Refusal('not-found', 'There is no such file.');
    const { styles, marks } = await renderer.designBrand(color === 'postern' ? '' : `#${color}`);
    const [type, text] = scheme
      ? ['image/svg+xml', marks[scheme as keyof typeof marks]]
      : ['text/css; charset=utf-8', styles];
    return sendPrepared(reply, prepareResponse(type, forADay, { identity: Buffer.from(text) }));
  });
}

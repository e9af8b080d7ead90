import { isServiceId } from '@postern/content/service-ids';
import { isAdminPage } from '@postern/contracts/admin-paths';
import { apiPaths, isAdminPath, isApiPath } from '@postern/contracts/paths';
import type { PageState } from '@postern/contracts/site';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { siteDayIn } from '../../clock';
import { sha256 } from '../../secrets';
import { open } from '../access';
import { describeFailure } from '../errors';
import { adminPolicy } from '../security-headers';
import type { ServerParts } from '../server';
import { PageCache } from './page-cache';
import { baseState, securityFacts } from './page-state';
import { compressed, htmlType, sendRepresentation, type Representation } from './representation';

type Page = Representation | Promise<Representation>;

/** Only parameters that change a page, with values that it knows, so nobody can fill the cache. */
function knownQuery(path: string, query: string): string {
  if (path !== '/contact' || query === '') return '';
  const parameters = new URLSearchParams(query);
  const service = parameters.get('service');
  if (parameters.has('sent')) return '?sent';
  return isServiceId(service) ? `?service=${service}` : '';
}

export function pageRoutes(app: FastifyInstance, { config, services, site, log }: ServerParts): void {
  const { renderer } = site;
  const cache = new PageCache(site.cachePages);
  const siteDay = siteDayIn(config.site.timeZone);
  const publicPages = new Set(renderer.pages.map(({ path }) => path));
  const security = securityFacts(config);

  function cached(key: string, render: (state: PageState) => Promise<string>): Page {
    const day = siteDay(services.clock());
    return cache.get(`${day} ${key}`, async () => compressed(htmlType, await render(baseState(config, day))));
  }

  async function blogPage(reply: FastifyReply): Promise<Representation> {
    const posts = await services.posts.published().catch((error: unknown) => {
      describeFailure(error, reply, log);
      return null;
    });
    return cached(`/blog ${sha256(JSON.stringify(posts))}`, (state) =>
      renderer.renderPage('/blog', { ...state, posts }),
    );
  }

  function pageAt(path: string, query: string, reply: FastifyReply): Page {
    if (isAdminPath(path)) {
      reply.code(isAdminPage(path) ? 200 : 404);
      reply.headers({ 'content-security-policy': adminPolicy, 'x-robots-tag': 'noindex' });
      return cached('admin', (state) => renderer.renderAdmin(state));
    }
    if (!publicPages.has(path)) {
      reply.code(404);
      return cached('not found', (state) => renderer.renderPage('/404', state));
    }
    if (path === '/blog') return blogPage(reply);
    const url = path + knownQuery(path, query);
    return cached(url, (state) =>
      renderer.renderPage(url, path === '/security' ? { ...state, security } : state),
    );
  }

  // The security page fetches this when it is reached by a link inside the site.
  app.get(apiPaths.security, open, () => security);

  app.get('/*', open, (request, reply) => {
    const queryStart = request.url.includes('?') ? request.url.indexOf('?') : request.url.length;
    const [path, query] = [request.url.slice(0, queryStart), request.url.slice(queryStart)];
    if (isApiPath(path)) return reply.callNotFound();

    // Only to a page that exists, so the target is never another site.
    const bare = path.slice(0, -1);
    if (path.endsWith('/') && (publicPages.has(bare) || isAdminPage(bare))) {
      return void reply.redirect(bare + query, 301);
    }

    const page = pageAt(path, query, reply);
    if (!(page instanceof Promise)) return sendRepresentation(request, reply, page);
    page
      .then((rendered) => sendRepresentation(request, reply, rendered))
      .catch((error: unknown) => reply.send(error));
  });
}

import { isServiceId } from '@postern/content/service-ids';
import { blogPaths } from '@postern/contracts/blog-paths';
import { isAdminPath, isApiPath } from '@postern/contracts/paths';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { open } from '../../http/access';
import { adminPolicy } from '../../http/security-headers';
import type { ServerParts } from './parts';
import { BlogPages, type Answer } from './blog-pages';
import type { PageMaker } from './page-maker';
import { securityFacts } from './page-state';
import { sendRepresentation } from '../../http/prepared-response';

/** Only parameters that change a page, with values that it knows, so nobody can fill the cache. */
function knownQuery(path: string, query: string): string {
  if (path !== '/contact' || query === '') return '';
  const parameters = new URLSearchParams(query);
  const service = parameters.get('service');
  if (parameters.has('sent')) return '?sent';
  return isServiceId(service) ? `?service=${service}` : '';
}

/** A redirect passes a campaign's parameters on. */
function withQuery(target: string, query: string): string {
  if (/^\?p=\d+$/.test(query)) return target;
  return target + (target.includes('?') ? query.replace('?', '&') : query);
}

export function pageRoutes(app: FastifyInstance, parts: ServerParts, pages: PageMaker): void {
  const { renderer } = parts.site;
  const blog = new BlogPages(parts, pages);
  const publicPages = new Set(renderer.pages.map(({ path }) => path));
  const security = securityFacts(parts.config);

  const isAdminPage = (path: string): boolean =>
    !path.includes(':') && parts.adminPaths.includes(path.replace(/\/[1-9]\d{0,8}$/, '/:id'));

  function fixedPage(path: string, query: string): Answer | Promise<Answer> {
    const url = path + knownQuery(path, query);
    return pages.cached(url, () => pages.html(url, path === '/security' ? { security } : {}));
  }

  function answerAt(path: string, query: string, reply: FastifyReply): Answer | Promise<Answer> {
    if (query === '') return ownAnswerAt(path, query, reply);
    return blog.byNumber(path, query).then((moved) => moved ?? ownAnswerAt(path, query, reply));
  }

  function ownAnswerAt(path: string, query: string, reply: FastifyReply): Answer | Promise<Answer> {
    // Only to a page that exists, so the target is never another site.
    const bare = path.slice(0, -1);
    if (path.endsWith('/') && (publicPages.has(bare) || isAdminPage(bare))) return bare;
    if (isAdminPath(path)) {
      reply.code(isAdminPage(path) ? 200 : 404);
      reply.headers({ 'content-security-policy': adminPolicy, 'x-robots-tag': 'noindex' });
      return pages.cached('admin', () => renderer.renderAdmin(pages.state()));
    }
    if (path === blogPaths.list) return blog.list(query, reply);
    if (!publicPages.has(path)) return blog.elsewhere(path, query, reply);
    return fixedPage(path, query);
  }

  app.get('/*', open, (request, reply) => {
    const queryStart = request.url.includes('?') ? request.url.indexOf('?') : request.url.length;
    const [path, query] = [request.url.slice(0, queryStart), request.url.slice(queryStart)];
    if (isApiPath(path)) return reply.callNotFound();

    // A page that is ready is sent at once, without a turn through a promise.
    function send(answer: Answer | Promise<Answer>): void {
      if (answer instanceof Promise) answer.then(send).catch((error: unknown) => reply.send(error));
      else if (typeof answer === 'string') reply.redirect(withQuery(answer, query), 301);
      else if (answer) sendRepresentation(request, reply, answer);
      else {
        reply.code(404);
        send(pages.cached('not found', () => pages.html('/404')));
      }
    }
    send(answerAt(path, query, reply));
  });
}

import { blogPaths, blogQueryString, parseBlogView, postPath } from '@postern/contracts/blog-paths';
import { isAdminPath, isApiPath } from '@postern/contracts/paths';
import {
  casePrefix,
  decodedPathOf,
  filesPrefix,
  fixedPaths,
  pathOfSlug,
  slugInPath,
} from '@postern/contracts/site-paths';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { open } from '../../../http/access';
import { clientOf } from '../../../http/client';
import { describeFailure } from '../../../http/errors';
import { sendPrepared } from '../../../http/prepared-response';
import type { PageContext } from '../../../http/routes';
import { sendFile } from '../../../http/send-file';
import { may } from '../../../platform/actor';
import { Refusal } from '../../../platform/errors';
import type { SiteView } from '../view/site-view';
import { caseParameter } from './case.routes';
import {
  adminRouteOf,
  cachedUrlOf,
  findPreview,
  isAdminScreen,
  previewTokenIn,
  splitUrl,
  withQuery,
} from './page-urls';
import { privateHeaders } from './private-pages.routes';
import type { PageServices } from './services.routes';
import { securityFacts } from './security.rest';

type PageRequest = FastifyRequest<{ Params: { name?: string } }>;

/** Every missing page is cached under this one URL. */
const notFoundUrl = '/404';

/** The path and the query are as the browser sent them. */
interface Visit {
  readonly path: string;
  readonly query: string;
  /** The name is the route's `:name`, decoded. */
  readonly name: string;
  readonly view: SiteView;
  readonly reply: FastifyReply;
}

/** Adds the routes of the HTML pages and the uploaded files, and one fallback for redirects and the 404 page. */
export function pageRoutes(
  app: FastifyInstance,
  { addresses, cases, files, libraryFiles, pages, pageData, team }: PageServices,
  { adminPaths, config, findActor, log }: PageContext,
): void {
  for (const path of adminPaths) addRoute(adminRouteOf(path), exactly(sendAdminFrame));
  addRoute(fixedPaths.home, sendHome);
  addRoute(fixedPaths.success, sendConfirmation);
  addRoute(blogPaths.list, exactly(sendBlogList));
  addRoute(blogPaths.preview, exactly(sendPreview));
  addRoute(`${blogPaths.list}/:name`, sendPost);
  addRoute(`${filesPrefix}:name`, sendUploadedFile);
  addRoute('/*', sendPage);

  /** A page that needs nothing else from the database is also served while that is down. */
  function addRoute(route: string, send: (visit: Visit) => Promise<void>): void {
    async function answer(request: PageRequest, reply: FastifyReply): Promise<void> {
      const { path, query } = splitUrl(request.url);
      const preview = findPreview(query);
      const isDraft = preview && may(await findActor(request), 'site');
      if (isDraft) reply.header('x-robots-tag', 'noindex');
      const view = await (isDraft ? pageData.viewPreview(preview) : pageData.viewOrLastKnown());
      return send({ path, query, name: request.params.name ?? '', view, reply });
    }
    // Most requests are for a cached page. They make no promise, because Node 20 runs a hook for each one.
    app.get(route, open, (request: PageRequest, reply) => {
      const cached = request.url !== notFoundUrl && pages.peek(pageData.peekView()?.version, request.url);
      return cached ? void sendPrepared(reply, cached) : answer(request, reply);
    });
  }

  /** Fastify would also match a path with escaped letters, such as /%62log, but a page has only one URL. */
  function exactly(send: (visit: Visit) => Promise<void>): (visit: Visit) => Promise<void> {
    return (visit) => (visit.path.includes('%') ? sendRedirectOrNotFound(visit) : send(visit));
  }

  /** A post or a list must not come from the cache while the database is down, because it may have been withdrawn. */
  async function confirmed(view: SiteView): Promise<SiteView> {
    return view.common.preview ? view : pageData.view();
  }

  async function sendAdminFrame({ path, view, reply }: Visit): Promise<void> {
    // During an outage the frame is still sent, and its own requests then name the cause.
    const me = await findActor(reply.request)
      .then((actor) => actor && team.describe(actor))
      .catch(() => undefined);
    return pages.sendAdminFrame(reply, view.version, path, { settings: view.common.settings, me });
  }

  async function sendHome(visit: Visit): Promise<void> {
    const target = await addresses.findByWordPressId('/', visit.query);
    return target ? visit.reply.redirect(withQuery(target, visit.query), 301) : sendPage(visit);
  }

  async function sendConfirmation(visit: Visit): Promise<void> {
    const { path, query, view, reply } = visit;
    const token = new URLSearchParams(query).get(caseParameter);
    if (!token || !/^\w{58}$/.test(token) || path !== fixedPaths.success) return sendPage(visit);
    const caseUrl = config.site.publicUrl + casePrefix + token;
    // The link cannot be given again, so it is shown even if it cannot be looked up just now.
    const receipt = await cases.findId({ token, client: clientOf(reply.request) }).then(
      (id) => ({ id, caseUrl }),
      (error: unknown) => (error instanceof Refusal && error.kind === 'not-found' ? undefined : { caseUrl }),
    );
    return pages.sendUncached(
      reply.headers(privateHeaders),
      path,
      view.stateOf(view.pageAt(path), { receipt }),
    );
  }

  async function sendPage(visit: Visit): Promise<void> {
    const { path, query, view, reply } = visit;
    if (!view.paths.includes(path)) return sendOwnPage(visit);
    // A scope's confirmation shows the estimate for the answers in its URL.
    if (/^\?sent(&|$)/.test(query) && view.pageAt(path).page === 'scope')
      return pages.sendUncached(reply, path + query, view.stateOf(view.pageAt(path)));
    const data = path === fixedPaths.security ? { security: securityFacts(config) } : undefined;
    // The facts change with the settings, which are no part of the content's version.
    const version = view.version && data ? `${view.version} ${JSON.stringify(data)}` : view.version;
    return pages.send(reply, version, cachedUrlOf(view, path, query), () =>
      view.stateOf(view.pageAt(path), data),
    );
  }

  async function sendOwnPage(visit: Visit): Promise<void> {
    const path = decodedPathOf(visit.path);
    if (visit.view.findOwnPath(path) !== path) return sendRedirectOrNotFound(visit);
    const view = await confirmed(visit.view);
    const page = await pages.find(view.version, pathOfSlug(path), (prepare) =>
      pageData.withOwnPage(view, path, prepare),
    );
    return page ? sendPrepared(visit.reply, page) : sendNotFound(visit);
  }

  async function sendBlogList(visit: Visit): Promise<void> {
    if (!visit.view.isOn('blog')) return sendRedirectOrNotFound(visit);
    const { reply } = visit;
    const list = parseBlogView(visit.query);
    const search = blogQueryString(list);
    const url = blogPaths.list + search;
    try {
      const view = await confirmed(visit.view);
      const content = view.contentOf('blog');
      if (!list.q) {
        const page = await pages.find(view.version, url, async (prepare) => {
          const data = await pageData.loadBlogListIfAny(list);
          return data && prepare(view.stateOf(content, data));
        });
        if (page) return await sendPrepared(reply, page);
        // An unknown tag, or a page past the last, shows an empty list.
        reply.code(404);
      }
      return await pages.sendUncached(reply, url, view.stateOf(content, await pageData.loadBlogList(list)));
    } catch (error) {
      return sendBlogFailure(visit, error, search);
    }
  }

  async function sendPost(visit: Visit): Promise<void> {
    const slug = visit.name;
    // Fastify also matches "/blog/" here, with an empty slug.
    if (slug === '') return sendRedirectOrNotFound(visit);
    try {
      const view = await confirmed(visit.view);
      const page = await pages.find(view.version, postPath(slug), (prepare) =>
        pageData.withPost(view, slug, prepare),
      );
      return await (page ? sendPrepared(visit.reply, page) : sendRedirectOrNotFound(visit));
    } catch (error) {
      return sendBlogFailure(visit, error);
    }
  }

  async function sendPreview(visit: Visit): Promise<void> {
    const token = previewTokenIn(visit.query);
    const page =
      token &&
      (await pages
        .find(undefined, blogPaths.preview, (prepare) => pageData.withPreview(visit.view, token, prepare))
        .catch(() => undefined));
    return page ? sendPrepared(visit.reply.header('x-robots-tag', 'noindex'), page) : sendNotFound(visit);
  }

  async function sendUploadedFile(visit: Visit): Promise<void> {
    const entry = await libraryFiles.find(visit.name);
    const file = entry && {
      ...entry,
      read: (start: number, end: number) => files.read(entry.id, start, end),
    };
    if (file?.isPublic) return sendFile(visit.reply, file);
    // The session is looked up for a missing file too, so that nothing tells it from a private one.
    const isOwner = may(await findActor(visit.reply.request), 'site');
    return file && isOwner
      ? sendFile(visit.reply, { ...file, isPrivate: true })
      : sendRedirectOrNotFound(visit);
  }

  async function sendRedirectOrNotFound(visit: Visit): Promise<void> {
    const { path, query, reply } = visit;
    if (isApiPath(path)) {
      reply.callNotFound();
      return reply;
    }
    try {
      const target = await findRedirect(visit);
      if (target) return await reply.redirect(withQuery(target, query), 301);
    } catch (error) {
      // During an outage a post's URL must not answer 404, or a search engine would drop the post.
      if (slugInPath(decodedPathOf(path))) return sendBlogFailure(visit, error);
    }
    reply.code(404);
    return isAdminPath(path) ? sendAdminFrame(visit) : sendNotFound(visit);
  }

  async function findRedirect({ path, query, view }: Visit): Promise<string | undefined> {
    const post = await addresses.findByWordPressId(path, query);
    if (post) return post;
    // A trailing slash is dropped only if that gives one of our pages, so the target is never another site.
    const shorter = path.slice(0, -1);
    if (path.endsWith('/') && (view.paths.includes(shorter) || isAdminScreen(adminPaths, shorter)))
      return shorter;
    // A page that is on gets here only with escaped letters, and no redirect is meant for that.
    const decoded = decodedPathOf(path);
    return isAdminPath(path) || view.paths.includes(decoded)
      ? undefined
      : addresses.findByPath(view, decoded);
  }

  function sendNotFound({ view, reply }: Visit): Promise<void> {
    return pages.send(reply.code(404), view.version, notFoundUrl, () =>
      view.stateOf(view.contentOf('not-found')),
    );
  }

  /** Sends the blog's page with its error panel, under the status that the error calls for. */
  function sendBlogFailure({ view, reply }: Visit, error: unknown, search = ''): Promise<void> {
    describeFailure(error, reply, log);
    return pages.sendUncached(
      reply,
      blogPaths.list + search,
      view.stateOf(view.contentOf('blog'), { blog: { search, listing: null } }),
    );
  }
}

import { blogPaths, blogSearch, blogViewOf, postPath, postsPerPage } from '@postern/contracts/blog-paths';
import type { FastifyReply } from 'fastify';
import { describeFailure } from '../../http/errors';
import type { ServerParts } from './parts';
import type { PageMaker } from './page-maker';
import type { Representation } from '../../http/prepared-response';

/** A page, the path to which it has moved, or nothing. */
export type Answer = Representation | string | undefined;

function decoded(path: string): string {
  try {
    return decodeURIComponent(path).replaceAll('\0', '\uFFFD');
  } catch {
    return path;
  }
}

/** The pages that come from the database. */
export class BlogPages {
  constructor(
    private readonly parts: ServerParts,
    private readonly pages: PageMaker,
  ) {}

  async list(query: string, reply: FastifyReply): Promise<Answer> {
    const { blog } = this.parts.services;
    const view = blogViewOf(query);
    const search = blogSearch(view);
    const url = blogPaths.list + search;
    const listing = () => blog.list({ ...view, limit: postsPerPage, summary: 'true' });
    try {
      if (view.q) return await this.pages.once(url, { blog: { search, listing: await listing() } });
      const page = await this.pages.cached(
        `${await this.parts.services.contentVersion.current()} ${url}`,
        async () => {
          const found = await listing();
          return found.posts.length > 0 || search === ''
            ? this.pages.html(url, { blog: { search, listing: found } })
            : undefined;
        },
      );
      if (page) return page;
      reply.code(404);
      return await this.pages.once(url, { blog: { search, listing: await listing() } });
    } catch (error) {
      return this.unavailable(error, reply, url, search);
    }
  }

  /** For any path that is no other page's. */
  elsewhere(path: string, query: string, reply: FastifyReply): Answer | Promise<Answer> {
    return this.lookUp(path, query, reply);
  }

  private async lookUp(path: string, query: string, reply: FastifyReply): Promise<Answer> {
    const { blog } = this.parts.services;
    const [, slug, slash] = /^\/blog\/([^/]+)(\/)?$/.exec(decoded(path)) ?? [];
    try {
      if (path === blogPaths.preview) return await this.preview(query, reply);
      const page =
        slug &&
        (await this.pages.cached(
          `${await this.parts.services.contentVersion.current()} post ${postPath(slug)}`,
          async () => {
            const article = await blog.article(slug);
            return article && this.pages.html(postPath(slug), { article });
          },
        ));
      if (page) return slash ? postPath(slug) : page;
      return await blog.movedTo(decoded(path));
    } catch (error) {
      // A search engine would drop a post that answered 404.
      if (slug) return this.unavailable(error, reply, blogPaths.list, '');
      return undefined;
    }
  }

  /** WordPress's `/?p=ID`. */
  async byNumber(path: string, query: string): Promise<string | undefined> {
    const id = /[?&]p=(\d+)(&|$)/.exec(query)?.[1];
    if (!id || !/\/(index\.php)?$/.test(path)) return undefined;
    return this.parts.services.blog
      .movedTo(`${path.replace('index.php', '')}?p=${id}`)
      .catch(() => undefined);
  }

  private async preview(query: string, reply: FastifyReply): Promise<Answer> {
    const token = /[?&]token=([\w-]{43})(&|$)/.exec(query)?.[1];
    const article = token && (await this.parts.services.blog.preview(token));
    if (!article) return undefined;
    reply.header('x-robots-tag', 'noindex');
    return this.pages.once(blogPaths.preview, { article });
  }

  private unavailable(
    error: unknown,
    reply: FastifyReply,
    url: string,
    search: string,
  ): Promise<Representation> {
    describeFailure(error, reply, this.parts.log);
    return this.pages.once(url, { blog: { search, listing: null } });
  }
}

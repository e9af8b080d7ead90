import { Readable } from 'node:stream';
import { totalHeader } from '@postern/contracts/blog-paths';
import { apiPaths } from '@postern/contracts/paths';
import { postQuerySchema, type PostListing, type PostQuery } from '@postern/contracts/post';
import type { FastifyInstance } from 'fastify';
import { validate } from '../../platform/errors';
import { open } from '../../http/access';
import type { BlogService } from './blog.service';

const batch = 50;

/** However many posts there are, only one batch of them is in memory. */
async function* everyPost(blog: BlogService, query: PostQuery, first: PostListing): AsyncGenerator<string> {
  let { posts } = first;
  for (let page = 2; posts.length > 0; page++) {
    yield (page === 2 ? '[' : ',') + JSON.stringify(posts).slice(1, -1);
    ({ posts } = await blog.list({ ...query, page, limit: batch }));
  }
  yield ']';
}

export function postRoutes(app: FastifyInstance, { blog }: { blog: BlogService }): void {
  app.get(apiPaths.posts, open, async (request, reply) => {
    const query = validate(postQuerySchema, request.query);
    const isPaged = (query.page ?? query.limit) !== undefined;
    const listing = await blog.list(isPaged ? query : { ...query, limit: batch });
    reply.header(totalHeader, listing.total).type('application/json; charset=utf-8');
    return isPaged || listing.posts.length < batch
      ? listing.posts
      : Readable.from(everyPost(blog, query, listing), { highWaterMark: 1 });
  });
}

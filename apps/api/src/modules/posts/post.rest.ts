import { totalHeader } from '@postern/contracts/blog-paths';
import { apiPaths } from '@postern/contracts/paths';
import { listedPostSchema, postQuerySchema, type PostListing, type PostQuery } from '@postern/contracts/post';
import * as z from 'zod/mini';
import { open } from '../../http/access';
import { sendStream, type RestApp } from '../../http/rest';
import type { BlogService } from './blog.service';

const batchSize = 50;

/** Writes the JSON array in pieces, so that only one batch of posts is in memory at a time. */
async function* streamAllPosts(
  blog: BlogService,
  query: PostQuery,
  first: PostListing,
): AsyncGenerator<string> {
  let { posts } = first;
  for (let page = 2; posts.length > 0; page++) {
    yield (page === 2 ? '[' : ',') + JSON.stringify(posts).slice(1, -1);
    ({ posts } = await blog.list({ ...query, page, limit: batchSize }));
  }
  yield ']';
}

export function postRoutes(app: RestApp, { blog }: { blog: BlogService }): void {
  app.get(
    apiPaths.posts,
    {
      ...open,
      schema: {
        summary: 'Lists published posts, newest first',
        querystring: postQuerySchema,
        response: { 200: z.array(listedPostSchema) },
      },
    },
    async ({ query }, reply) => {
      const isPaged = (query.page ?? query.limit) !== undefined;
      const listing = await blog.list(isPaged ? query : { ...query, limit: batchSize });
      reply.header(totalHeader, listing.total);
      if (isPaged || listing.posts.length < batchSize) return listing.posts;
      return sendStream(reply, 'application/json', streamAllPosts(blog, query, listing));
    },
  );
}

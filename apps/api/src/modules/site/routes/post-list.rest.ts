import { totalHeader } from '@postern/contracts/blog-paths';
import { apiPaths } from '@postern/contracts/paths';
import { listedPostSchema, postQuerySchema, type PostQuery } from '@postern/contracts/post';
import * as z from 'zod/mini';
import { open } from '../../../http/access';
import {
  compressPiecesToKeep,
  jsonType,
  sendPrepared,
  type PreparedResponse,
} from '../../../http/prepared-response';
import { sendStream, type RestApp } from '../../../http/rest';
import type { SiteServices } from './services.routes';

/** Compressed, this much content fits in the page cache. The list of a larger blog is read afresh each time. */
const maxBytesToKeep = 40_000_000;

export function postListRoute(app: RestApp, { pageCache, pageData, postLists }: SiteServices): void {
  async function prepareWholeList({ summary }: PostQuery): Promise<PreparedResponse | undefined> {
    if (!summary && (await postLists.countBytes()) > maxBytesToKeep) return undefined;
    const { total, json } = await postLists.open({ summary });
    const response = await compressPiecesToKeep(jsonType, json);
    return { ...response, headers: { ...response.headers, [totalHeader]: String(total) } };
  }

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
      if (!query.page && !query.limit && !query.tag && !query.q) {
        const name = query.summary ? 'all summaries' : 'all posts';
        const kept = await pageCache.get((await pageData.view()).version, name, () =>
          prepareWholeList(query),
        );
        if (kept) return sendPrepared(reply, kept);
      }
      const { total, json } = await postLists.open(query);
      return sendStream(reply.header(totalHeader, total), 'application/json', json);
    },
  );
}

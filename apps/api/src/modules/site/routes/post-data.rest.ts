import { apiPaths } from '@postern/contracts/paths';
import { articleSchema } from '@postern/contracts/post';
import * as z from 'zod/mini';
import { open } from '../../../http/access';
import { compressToKeep, jsonType, sendPrepared } from '../../../http/prepared-response';
import type { RestApp } from '../../../http/rest';
import { Refusal } from '../../../platform/errors';
import type { SiteServices } from './services.routes';

/** A post's page fetches its data from here when it is reached by a link inside the site. */
export function postDataRoute(app: RestApp, { pageCache, pageData }: SiteServices): void {
  app.get(
    `${apiPaths.posts}/:slug`,
    {
      ...open,
      schema: {
        summary: 'Gives a published post, rendered as a tree of elements',
        params: z.object({ slug: z.string() }),
        response: { 200: articleSchema },
      },
    },
    async ({ params: { slug } }, reply) => {
      // Rendering a long post is slow, so the answer is cached like the post's page.
      const view = await pageData.view();
      const json = await pageCache.get(view.version, `post data ${slug}`, () =>
        pageData.withPost(view, slug, ({ article }) => compressToKeep(jsonType, JSON.stringify(article))),
      );
      if (!json) throw new Refusal('not-found', 'There is no such post.');
      return sendPrepared(reply, json);
    },
  );
}

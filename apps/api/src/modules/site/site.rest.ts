import type { FastifyInstance } from 'fastify';
import type { ServerParts } from './parts';
import { blogFileRoutes } from './blog-files';
import { crawlerRoutes } from './crawler-files';
import { PageMaker } from './page-maker';
import { pageRoutes } from './pages';
import { plainFormRoutes } from './plain-forms';

export async function siteRoutes(scope: FastifyInstance, parts: ServerParts): Promise<void> {
  await parts.site.serveFiles(scope);
  crawlerRoutes(scope, parts);
  const pages = new PageMaker(parts);
  blogFileRoutes(scope, parts, pages.cache);
  pageRoutes(scope, parts, pages);
  await scope.register((forms, _options, done) => {
    plainFormRoutes(forms, parts, pages);
    done();
  });
}

import type { FastifyInstance } from 'fastify';
import type { ServerParts } from './parts';
import { blogFileRoutes } from './generated-files.routes';
import { crawlerRoutes } from './crawler.routes';
import { PageMaker } from './page-maker';
import { pageRoutes } from './pages.routes';
import { plainFormRoutes } from './forms.routes';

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

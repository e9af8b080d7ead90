import { apiPaths } from '@postern/contracts/paths';
import type { FastifyInstance } from 'fastify';
import { open } from '../../http/access';
import type { Config } from '../../platform/config';
import { securityFacts } from './page-state';
import type { ServerParts } from './parts';
import { blogFileRoutes } from './blog-files';
import { crawlerRoutes } from './crawler-files';
import { PageMaker } from './page-maker';
import { pageRoutes } from './pages';
import { plainFormRoutes } from './plain-forms';

/** The security page fetches this when it is reached by a link inside the site. */
export function securityRoutes(app: FastifyInstance, config: Config): void {
  app.get(apiPaths.security, open, () => securityFacts(config));
}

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

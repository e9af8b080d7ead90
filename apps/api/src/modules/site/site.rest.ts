import type { Renderer } from '@postern/contracts/site';
import type { FastifyInstance } from 'fastify';
import type { ServerParts } from '../../app/server';
import { blogFileRoutes } from './blog-files';
import { crawlerRoutes } from './crawler-files';
import { PageMaker } from './page-maker';
import { pageRoutes } from './pages';
import { plainFormRoutes } from './plain-forms';

/** The web app, as the server sees it. */
export interface Site {
  readonly renderer: Renderer;
  /** False in development, where the source changes under the server. */
  readonly cachePages: boolean;
  /** Adds whatever serves its scripts, styles, fonts and images. */
  serveFiles(scope: FastifyInstance): Promise<void>;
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

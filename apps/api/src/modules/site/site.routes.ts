import type { FastifyInstance } from 'fastify';
import type { PageCache } from '../../http/page-cache';
import { PageSender } from '../../http/page-sender';
import type { PageContext } from '../../http/routes';
import { crawlerRoutes } from './crawler.routes';
import { formRoutes } from './forms.routes';
import type { GeneratedFileService } from './generated-file.service';
import { generatedFileRoutes } from './generated-files.routes';
import type { PageDataService } from './page-data.service';
import { pageRoutes } from './pages.routes';
import type { PlainFormService } from './plain-form.service';
import type { RedirectService } from './redirect.service';

interface Services {
  readonly generatedFiles: GeneratedFileService;
  readonly pageCache: PageCache;
  readonly pageData: PageDataService;
  readonly plainForms: PlainFormService;
  readonly redirects: RedirectService;
}

/** Adds every route that a browser or a crawler asks for outside the API. */
export async function siteRoutes(
  app: FastifyInstance,
  { generatedFiles, pageCache, pageData, plainForms, redirects }: Services,
  context: PageContext,
): Promise<void> {
  const pages = new PageSender(context.site, pageCache, pageData);
  await context.site.serveFiles(app);
  crawlerRoutes(app, context);
  generatedFileRoutes(app, { generatedFiles, pageCache, pageData }, context);
  pageRoutes(app, { pages, pageData, redirects }, context);
  // The forms have a scope of their own, because they change its body parsers.
  await app.register((scope) => formRoutes(scope, { pages, plainForms }, context));
}

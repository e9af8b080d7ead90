import type { FastifyInstance } from 'fastify';
import type { PageCache } from '../../http/page-cache';
import { PageSender } from '../../http/page-sender';
import type { PageContext } from '../../http/routes';
import type { SubmissionService } from '../inbox/submission.service';
import type { ImageService } from '../media/image.service';
import type { BlogService } from '../posts/blog.service';
import type { CardService } from '../posts/card.service';
import { crawlerRoutes } from './crawler.routes';
import { formRoutes } from './forms.routes';
import { generatedFileRoutes } from './generated-files.routes';
import type { PageDataService } from './page-data.service';
import { pageRoutes } from './pages.routes';
import type { RedirectService } from './redirect.service';

/** The site's routes call these services of other modules directly. */
export interface BorrowedServices {
  readonly blog: BlogService;
  readonly cards: CardService;
  readonly images: ImageService;
  readonly submissions: SubmissionService;
}

interface Services {
  readonly borrowed: BorrowedServices;
  readonly pageCache: PageCache;
  readonly pageData: PageDataService;
  readonly redirects: RedirectService;
}

/** Adds every route that a browser or a crawler asks for outside the API. */
export async function siteRoutes(
  app: FastifyInstance,
  { borrowed, pageCache, pageData, redirects }: Services,
  context: PageContext,
): Promise<void> {
  const pages = new PageSender(context.site, pageCache, pageData);
  const { blog, cards, images, submissions } = borrowed;
  await context.site.serveFiles(app);
  crawlerRoutes(app, context);
  generatedFileRoutes(app, { blog, cards, images, pageCache, pageData }, context);
  pageRoutes(app, { pages, pageData, redirects }, context);
  // The forms have a scope of their own, because they change its body parsers.
  await app.register((scope) => formRoutes(scope, { pages, pageData, submissions }, context));
}

import type { FastifyInstance } from 'fastify';
import type { PageCache } from '../../../http/page-cache';
import { PageSender } from '../../../http/page-sender';
import type { PageContext } from '../../../http/routes';
import type { CaseService } from '../../inbox/thread/case.service';
import type { AddressService } from '../services/address.service';
import type { BrandImageService } from '../services/brand-image.service';
import { caseRoutes } from './case.routes';
import { crawlerRoutes } from './crawler.routes';
import { acceptForms, formRoutes } from './forms.routes';
import type { GeneratedFileService } from '../services/generated-file.service';
import { generatedFileRoutes } from './generated-files.routes';
import type { PageDataService } from '../services/page-data.service';
import { pageStateRoute } from './page-state.routes';
import { pageRoutes } from './pages.routes';
import type { PlainFormService } from '../services/plain-form.service';

interface Services {
  readonly addresses: AddressService;
  readonly brandImages: BrandImageService;
  readonly casePages: CaseService;
  readonly generatedFiles: GeneratedFileService;
  readonly pageCache: PageCache;
  readonly pageData: PageDataService;
  readonly plainForms: PlainFormService;
}

/** Adds every route that a browser or a crawler asks for outside the API. */
export async function siteRoutes(app: FastifyInstance, own: Services, context: PageContext): Promise<void> {
  const services = { ...own, pages: new PageSender(context.site, own.pageCache, own.pageData) };
  // From here on there is a last known view, whatever becomes of the database.
  await own.pageData.view();
  await context.site.serveFiles(app);
  crawlerRoutes(app, own.pageData, context);
  generatedFileRoutes(app, services, context);
  pageStateRoute(app, services, context);
  pageRoutes(app, services, context);
  // The forms have a scope of their own, because they change its body parsers.
  await app.register(async (scope) => {
    await acceptForms(scope, context);
    formRoutes(scope, services, context);
    caseRoutes(scope, services, context);
  });
}

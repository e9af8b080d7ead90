import { PageCache } from '../../http/page-cache';
import type { ContentVersion } from '../content-version/content-version.service';
import { defineModule, type Platform } from '../define-module';
import { PageDataService } from './page-data.service';
import { postDataRoute } from './post-data.rest';
import { RedirectService } from './redirect.service';
import { securityRoutes } from './security.rest';
import { proxyCheck } from './site.doctor';
import { siteRoutes, type BorrowedServices } from './site.routes';

interface Needs extends BorrowedServices {
  readonly contentVersion: ContentVersion;
}

/** Serves the public pages, the files that go with them, and the empty frame in which the admin starts. */
export const siteModule = defineModule({
  services: ({ clock, config }: Platform, { blog, cards, contentVersion, images, submissions }: Needs) => ({
    borrowed: { blog, cards, images, submissions },
    pageCache: new PageCache(),
    pageData: new PageDataService(config.site, clock, contentVersion, blog),
    redirects: new RedirectService(blog),
  }),
  publicRoutes(app, services, context) {
    postDataRoute(app, services);
    securityRoutes(app, services, context);
  },
  pageRoutes: siteRoutes,
  doctorChecks: [proxyCheck],
});

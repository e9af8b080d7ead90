import { about } from '@postern/content/about';
import { blogPage } from '@postern/content/blog';
import { catalogue } from '@postern/content/catalogue';
import { contactPage, reportPage } from '@postern/content/forms';
import { home } from '@postern/content/home';
import { pentestAsAService } from '@postern/content/pentest-as-a-service';
import { privacy } from '@postern/content/privacy';
import { sampleReport } from '@postern/content/sample-report';
import { securityPage } from '@postern/content/security';
import { serviceIds } from '@postern/content/service-ids';
import { servicesPage } from '@postern/content/service-pages';
import { terms } from '@postern/content/terms';
import { why } from '@postern/content/why';

/** Fills in `{product}` as a site with the default `SITE_NAME` does. */
export const withSiteName = (text) => text.replaceAll('{product}', 'Postern Security');

/** The title and description that the copy gives each page in the sitemap. */
export const metaByPath = {
  '/': home.meta,
  '/about': about.meta,
  '/blog': blogPage.meta,
  '/contact': contactPage.meta,
  '/pentest-as-a-service': pentestAsAService.meta,
  '/privacy': privacy.meta,
  '/report': reportPage.meta,
  '/sample-report': sampleReport.meta,
  '/security': securityPage.meta,
  '/services': servicesPage.meta,
  '/terms': terms.meta,
  '/why': why.meta,
  ...Object.fromEntries(
    serviceIds.map((id) => [
      `/services/${id}`,
      { title: catalogue[id].title, description: catalogue[id].metaDescription },
    ]),
  ),
};

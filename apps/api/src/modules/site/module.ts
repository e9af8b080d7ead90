import { defineModule, type Platform } from '../define-module';
import type { Needs } from './parts';
import { proxyCheck } from './site.doctor';
import { securityRoutes, siteRoutes } from './site.rest';

/** The public pages, and the frame of the admin's. */
export const siteModule = defineModule({
  services: (_platform: Platform, { blog, cards, contentVersion, images, submissions }: Needs) => ({
    sources: { blog, cards, contentVersion, images, submissions },
  }),
  publicRoutes: (app, _services, { config }) => securityRoutes(app, config),
  pageRoutes: (app, { sources }, context) => siteRoutes(app, { ...context, services: sources }),
  doctorChecks: [proxyCheck],
});

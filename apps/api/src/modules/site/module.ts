import { defineModule, type Platform } from '../define-module';
import type { Needs } from './parts';
import { proxyCheck } from './site.doctor';
import { securityRoutes } from './security.rest';
import { siteRoutes } from './site.routes';

/** The public pages, and the frame of the admin's. */
export const siteModule = defineModule({
  services: (_platform: Platform, { blog, cards, contentVersion, images, submissions }: Needs) => ({
    sources: { blog, cards, contentVersion, images, submissions },
  }),
  publicRoutes: securityRoutes,
  pageRoutes: (app, { sources }, context) => siteRoutes(app, { ...context, services: sources }),
  doctorChecks: [proxyCheck],
});

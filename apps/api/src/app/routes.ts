import { apiPaths } from '@postern/contracts/paths';
import type { FastifyInstance } from 'fastify';
import type { Config } from '../platform/config';
import type { Log } from '../platform/log';
import { dashboardRoutes, trafficRoutes } from '../modules/analytics/analytics.rest';
import { authRoutes } from '../modules/auth/auth.rest';
import { exportRoutes, inboxRoutes } from '../modules/inbox/inbox.rest';
import { imageRoutes, postRoutes } from '../modules/posts/post.rest';
import type { Services } from './application';
import { open } from '../http/access';
import { cookiesFor } from '../http/cookies';
import { logRequests } from '../http/request-log';
import { useSessions } from '../http/session';
import { trpcRoutes } from './trpc-routes';

/** Everything that answers in JSON. */
export async function apiRoutes(
  api: FastifyInstance,
  config: Config,
  services: Services,
  log: Log,
): Promise<void> {
  logRequests(api, log, ['/healthz', apiPaths.pageView, apiPaths.pageLeave]);
  api.get('/healthz', open, async () => {
    await services.checkHealth();
    return { status: 'ok' };
  });
  inboxRoutes(api, services);
  postRoutes(api, services);
  const cookies = cookiesFor(config.secure);
  trafficRoutes(api, services, cookies);

  await api.register(async (admin) => {
    await useSessions(admin, services.sessions, cookies, config.secure);
    authRoutes(admin, services, cookies);
    dashboardRoutes(admin, services);
    exportRoutes(admin, services);
    trpcRoutes(admin, services, log);
    await admin.register((uploads, _options, done) => {
      imageRoutes(uploads, services);
      done();
    });
  });
}

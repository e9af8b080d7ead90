import { apiPaths } from '@postern/contracts/paths';
import type { FastifyInstance } from 'fastify';
import { open } from '../http/access';
import { cookiesFor } from '../http/cookies';
import { logRequests } from '../http/request-log';
import type { RouteContext } from '../http/routes';
import { hasSession, useSessions } from '../http/session';
import type { Site } from '../http/web-app';
import type { Log } from '../platform/log';
import type { Application } from './application';
import { createAppRouter } from './trpc-router';
import { trpcRoutes } from './trpc-routes';

type RouteKind = 'publicRoutes' | 'sessionRoutes' | 'pageRoutes';

/** Adds every module's routes: the API, the part of it that has sessions, and the pages. */
export function addRoutes(server: FastifyInstance, application: Application, site: Site, log: Log): void {
  const { config, clock, db, modules } = application;
  const { sessions } = application.services;
  const cookies = cookiesFor(config.secure);
  const context: RouteContext = {
    config,
    clock,
    log,
    cookies,
    site,
    adminPaths: modules.flatMap(({ module }) => Object.values(module.adminPaths ?? {})),
    isSignedIn: (request) => hasSession(request, sessions, cookies),
  };

  function addModuleRoutes(parent: FastifyInstance, kind: RouteKind): void {
    for (const { module, services } of modules) {
      const routes = module[kind];
      if (routes) parent.register(async (scope) => routes(scope, services, context));
    }
  }

  server.register(async (api) => {
    logRequests(api, log, ['/healthz', apiPaths.pageView, apiPaths.pageLeave]);
    api.get('/healthz', open, async () => {
      await db.ping();
      return { status: 'ok' };
    });
    addModuleRoutes(api, 'publicRoutes');
    await api.register(async (withSessions) => {
      await useSessions(withSessions, sessions, cookies, config.secure);
      addModuleRoutes(withSessions, 'sessionRoutes');
      trpcRoutes(withSessions, createAppRouter(application), log);
    });
  });
  addModuleRoutes(server, 'pageRoutes');
}

import { analyticsApiPaths } from '@postern/contracts/analytics';
import { pageLeaveSchema, pageViewSchema } from '@postern/contracts/page-view';
import { apiPaths } from '@postern/contracts/paths';
import type { FastifyInstance } from 'fastify';
import { validate } from '../../platform/errors';
import { open } from '../../http/access';
import { clientOf } from '../../http/client-of';
import type { Cookies } from '../../http/cookies';
import { sessionIdOf } from '../../http/session';
import type { Services } from '../../app/application';

export function trafficRoutes(app: FastifyInstance, { traffic, sessions }: Services, cookies: Cookies): void {
  app.post(apiPaths.pageView, open, async (request) => {
    const view = validate(pageViewSchema, request.body);
    // A view can wait in the queue, and should not hold on to all that was sent.
    request.body = undefined;
    const id = sessionIdOf(request, sessions, cookies);
    return traffic.recordView(
      view,
      clientOf(request),
      id !== undefined && (await sessions.signedInAt(id)) !== undefined,
    );
  });

  app.post(apiPaths.pageLeave, open, async (request, reply) => {
    await traffic.recordLeave(validate(pageLeaveSchema, request.body), clientOf(request));
    return reply.code(204).send();
  });
}

export function dashboardRoutes(app: FastifyInstance, { dashboard }: Services): void {
  app.get(analyticsApiPaths.recentViews, () => dashboard.recentViews());
  app.get(analyticsApiPaths.stats, () => dashboard.dailyStats());
  app.get(analyticsApiPaths.popularPages, () => dashboard.popularPages());
}

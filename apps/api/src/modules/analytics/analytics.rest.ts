import { analyticsApiPaths } from '@postern/contracts/analytics';
import { pageLeaveSchema, pageViewSchema } from '@postern/contracts/page-view';
import { apiPaths } from '@postern/contracts/paths';
import type { FastifyInstance } from 'fastify';
import { validate } from '../../platform/errors';
import { open } from '../../http/access';
import { clientOf } from '../../http/client-of';
import type { RouteContext } from '../../http/routes';
import type { DashboardService } from './dashboard.service';
import type { TrafficService } from './traffic.service';

export function trafficRoutes(
  app: FastifyInstance,
  { traffic }: { traffic: TrafficService },
  { isSignedIn }: RouteContext,
): void {
  app.post(apiPaths.pageView, open, async (request) => {
    const view = validate(pageViewSchema, request.body);
    // A view can wait in the queue, and should not hold on to all that was sent.
    request.body = undefined;
    return traffic.recordView(view, clientOf(request), await isSignedIn(request));
  });

  app.post(apiPaths.pageLeave, open, async (request, reply) => {
    await traffic.recordLeave(validate(pageLeaveSchema, request.body), clientOf(request));
    return reply.code(204).send();
  });
}

export function dashboardRoutes(app: FastifyInstance, { dashboard }: { dashboard: DashboardService }): void {
  app.get(analyticsApiPaths.recentViews, () => dashboard.recentViews());
  app.get(analyticsApiPaths.stats, () => dashboard.dailyStats());
  app.get(analyticsApiPaths.popularPages, () => dashboard.popularPages());
}

import { adminApiPaths } from '@postern/contracts/admin-paths';
import { pageLeaveSchema, pageViewSchema } from '@postern/contracts/page-view';
import { apiPaths } from '@postern/contracts/paths';
import type { FastifyInstance } from 'fastify';
import { validate } from '../../refusal';
import { open } from '../../server/access';
import { clientOf } from '../../server/client-of';
import type { Services } from '../../services';

export function trafficRoutes(app: FastifyInstance, { traffic }: Services): void {
  app.post(apiPaths.pageView, open, (request) =>
    traffic.recordView(validate(pageViewSchema, request.body), clientOf(request)),
  );

  app.post(apiPaths.pageLeave, open, async (request, reply) => {
    await traffic.recordLeave(validate(pageLeaveSchema, request.body), clientOf(request));
    return reply.code(204).send();
  });
}

export function dashboardRoutes(app: FastifyInstance, { dashboard }: Services): void {
  app.get(adminApiPaths.recentViews, () => dashboard.recentViews());
  app.get(adminApiPaths.stats, () => dashboard.dailyStats());
  app.get(adminApiPaths.popularPages, () => dashboard.popularPages());
}

import {
  analyticsApiPaths,
  dailyStatSchema,
  popularPageSchema,
  recentViewSchema,
} from '@postern/contracts/analytics';
import { pageLeaveSchema, pageViewReceiptSchema, pageViewSchema } from '@postern/contracts/page-view';
import { apiPaths } from '@postern/contracts/paths';
import * as z from 'zod/mini';
import { clientOf } from '../../http/client';
import type { RestApp } from '../../http/rest';
import type { RestContext } from '../../http/routes';
import type { TrafficService } from './intake/traffic.service';
import type { DashboardService } from './reports/dashboard.service';

export function trafficRoutes(
  app: RestApp,
  { traffic }: { traffic: TrafficService },
  { findActor }: RestContext,
): void {
  app.post(
    apiPaths.pageView,
    {
      config: { open: true, quiet: true },
      schema: {
        summary: 'Counts a page view',
        body: pageViewSchema,
        response: { 200: pageViewReceiptSchema },
      },
    },
    async (request) =>
      traffic.recordView(request.body, clientOf(request), (await findActor(request)) !== undefined),
  );

  app.post(
    apiPaths.pageLeave,
    {
      config: { open: true, quiet: true },
      schema: {
        summary: 'Says how long a page was visible',
        body: pageLeaveSchema,
        response: { 204: z.null() },
      },
    },
    async (request, reply) => {
      await traffic.recordLeave(request.body, clientOf(request));
      return reply.code(204).send(null);
    },
  );
}

export function dashboardRoutes(app: RestApp, { dashboard }: { dashboard: DashboardService }): void {
  const config = { permission: 'analytics' } as const;
  app.get(
    analyticsApiPaths.stats,
    {
      config,
      schema: {
        summary: 'Lists each day that had views, newest first, with time on site in minutes',
        response: { 200: z.array(dailyStatSchema) },
      },
    },
    () => dashboard.dailyStats(),
  );

  app.get(
    analyticsApiPaths.recentViews,
    {
      config,
      schema: { summary: 'Lists the newest 100 views', response: { 200: z.array(recentViewSchema) } },
    },
    () => dashboard.recentViews(),
  );

  app.get(
    analyticsApiPaths.popularPages,
    {
      config,
      schema: { summary: 'Lists the 100 most viewed paths', response: { 200: z.array(popularPageSchema) } },
    },
    () => dashboard.popularPages(),
  );
}

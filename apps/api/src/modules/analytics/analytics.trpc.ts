import { dailyStatSchema, popularPageSchema, recentViewSchema } from '@postern/contracts/analytics';
import { dashboardQuerySchema, dashboardSchema } from '@postern/contracts/dashboard';
import * as z from 'zod/mini';
import { defineRouters, needs, router } from '../../http/procedures';
import type { DashboardService } from './reports/dashboard.service';

interface Services {
  readonly dashboard: DashboardService;
}

const procedure = needs('analytics');

const list = procedure.input(z.optional(dashboardQuerySchema));

export const analyticsRouters = defineRouters(({ dashboard }: Services) => ({
  analytics: router({
    overview: procedure
      .input(dashboardQuerySchema)
      .output(dashboardSchema)
      .query(({ input }) => dashboard.overview(input)),
    stats: list.output(z.array(dailyStatSchema)).query(({ input }) => dashboard.dailyStats(input)),
    recentViews: list.output(z.array(recentViewSchema)).query(({ input }) => dashboard.recentViews(input)),
    popularPages: list.output(z.array(popularPageSchema)).query(({ input }) => dashboard.popularPages(input)),
  }),
}));

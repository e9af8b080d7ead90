import { dailyStatSchema, popularPageSchema, recentViewSchema } from '@postern/contracts/analytics';
import { dashboardQuerySchema, dashboardSchema } from '@postern/contracts/dashboard';
import * as z from 'zod/mini';
import { adminProcedure, router } from '../../http/procedures';

const list = adminProcedure.input(z.optional(dashboardQuerySchema));

export const analyticsRouter = router({
  overview: adminProcedure
    .input(dashboardQuerySchema)
    .output(dashboardSchema)
    .query(({ ctx, input }) => ctx.services.dashboard.overview(input)),
  stats: list
    .output(z.array(dailyStatSchema))
    .query(({ ctx, input }) => ctx.services.dashboard.dailyStats(input)),
  recentViews: list
    .output(z.array(recentViewSchema))
    .query(({ ctx, input }) => ctx.services.dashboard.recentViews(input)),
  popularPages: list
    .output(z.array(popularPageSchema))
    .query(({ ctx, input }) => ctx.services.dashboard.popularPages(input)),
});

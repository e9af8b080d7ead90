import {
  dailyStatSchema,
  leftOutSchema,
  popularPageSchema,
  recentViewSchema,
} from '@postern/contracts/analytics';
import * as z from 'zod/mini';
import { adminProcedure, router } from '../../server/trpc';

export const analyticsRouter = router({
  recentViews: adminProcedure
    .output(z.array(recentViewSchema))
    .query(({ ctx }) => ctx.services.dashboard.recentViews()),
  stats: adminProcedure
    .output(z.array(dailyStatSchema))
    .query(({ ctx }) => ctx.services.dashboard.dailyStats()),
  popularPages: adminProcedure
    .output(z.array(popularPageSchema))
    .query(({ ctx }) => ctx.services.dashboard.popularPages()),
  leftOut: adminProcedure.output(z.array(leftOutSchema)).query(({ ctx }) => ctx.services.dashboard.leftOut()),
});

import { analyticsRouter } from '../modules/analytics/analytics.trpc';
import { inboxRouter } from '../modules/inbox/inbox.trpc';
import { router } from './trpc';

export const appRouter = router({ analytics: analyticsRouter, inbox: inboxRouter });

export type AppRouter = typeof appRouter;

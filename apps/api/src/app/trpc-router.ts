import { analyticsRouter } from '../modules/analytics/analytics.trpc';
import { accountRouter } from '../modules/auth/account.trpc';
import { inboxRouter, privacyRouter } from '../modules/inbox/inbox.trpc';
import { outboxRouter } from '../modules/outbox/outbox.trpc';
import { pipelineRouter } from '../modules/pipeline/pipeline.trpc';
import { postsRouter } from '../modules/posts/post.trpc';
import { router } from '../http/procedures';

export const appRouter = router({
  account: accountRouter,
  analytics: analyticsRouter,
  inbox: inboxRouter,
  outbox: outboxRouter,
  pipeline: pipelineRouter,
  posts: postsRouter,
  privacy: privacyRouter,
});

export type AppRouter = typeof appRouter;

import { inboxPageSchema, inboxQuerySchema } from '@postern/contracts/inbox';
import { adminProcedure, router } from '../../server/trpc';

export const inboxRouter = router({
  list: adminProcedure
    .input(inboxQuerySchema)
    .output(inboxPageSchema)
    .query(({ ctx, input }) => ctx.services.inbox.list(input)),
});

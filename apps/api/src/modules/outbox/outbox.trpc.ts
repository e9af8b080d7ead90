import { deliveryPageSchema, deliveryQuerySchema, outboxStatusSchema } from '@postern/contracts/outbox';
import * as z from 'zod/mini';
import { adminAction, adminProcedure, router } from '../../server/trpc';

export const outboxRouter = router({
  status: adminProcedure.output(outboxStatusSchema).query(({ ctx }) => ctx.services.outbox.status()),
  list: adminProcedure
    .input(deliveryQuerySchema)
    .output(deliveryPageSchema)
    .query(({ ctx, input }) => ctx.services.outbox.list(input)),
  retry: adminAction
    .input(z.object({ id: z.int32() }))
    .mutation(({ ctx, input }) => ctx.services.outbox.retry(input.id)),
  sendTest: adminAction.mutation(({ ctx }) => ctx.services.outbox.sendTest()),
});

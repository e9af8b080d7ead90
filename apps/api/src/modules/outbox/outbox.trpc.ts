import {
  deliveryIdSchema,
  deliveryPageSchema,
  deliveryQuerySchema,
  outboxStatusSchema,
} from '@postern/contracts/outbox';
import { adminAction, adminProcedure, router } from '../../http/procedures';

export const outboxRouter = router({
  status: adminProcedure.output(outboxStatusSchema).query(({ ctx }) => ctx.services.outbox.status()),
  list: adminProcedure
    .input(deliveryQuerySchema)
    .output(deliveryPageSchema)
    .query(({ ctx, input }) => ctx.services.outbox.list(input)),
  retry: adminAction
    .input(deliveryIdSchema)
    .mutation(({ ctx, input }) => ctx.services.outbox.retry(input.id)),
  dismiss: adminAction
    .input(deliveryIdSchema)
    .mutation(({ ctx, input }) => ctx.services.outbox.dismiss(input.id)),
  sendTest: adminAction.mutation(({ ctx }) => ctx.services.outbox.sendTest()),
});

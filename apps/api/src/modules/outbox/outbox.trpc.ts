import {
  deliveryIdSchema,
  deliveryPageSchema,
  deliveryQuerySchema,
  outboxStatusSchema,
} from '@postern/contracts/outbox';
import { adminAction, adminProcedure, defineRouters, router } from '../../http/procedures';
import type { OutboxService } from './outbox.service';

interface Services {
  readonly outbox: OutboxService;
}

export const outboxRouters = defineRouters(({ outbox }: Services) => ({
  outbox: router({
    status: adminProcedure.output(outboxStatusSchema).query(() => outbox.getStatus()),
    list: adminProcedure
      .input(deliveryQuerySchema)
      .output(deliveryPageSchema)
      .query(({ input }) => outbox.list(input)),
    retry: adminAction.input(deliveryIdSchema).mutation(({ input }) => outbox.retry(input.id)),
    dismiss: adminAction.input(deliveryIdSchema).mutation(({ input }) => outbox.dismiss(input.id)),
    sendTest: adminAction.mutation(() => outbox.sendTest()),
  }),
}));

import {
  deliveryIdSchema,
  deliveryPageSchema,
  deliveryQuerySchema,
  outboxStatusSchema,
} from '@postern/contracts/outbox';
import { defineRouters, needs, nothing, router } from '../../http/procedures';
import type { DeliveryLogService } from './delivery-log.service';
import type { OutboxService } from './outbox.service';

interface Services {
  readonly deliveryLog: DeliveryLogService;
  readonly outbox: OutboxService;
}

const procedure = needs('notifications');
const action = procedure.output(nothing);

export const outboxRouters = defineRouters(({ deliveryLog, outbox }: Services) => ({
  outbox: router({
    status: procedure.output(outboxStatusSchema).query(() => deliveryLog.getStatus()),
    list: procedure
      .input(deliveryQuerySchema)
      .output(deliveryPageSchema)
      .query(({ input }) => deliveryLog.list(input)),
    retry: action.input(deliveryIdSchema).mutation(({ input }) => outbox.retry(input.id)),
    dismiss: action.input(deliveryIdSchema).mutation(({ input }) => outbox.dismiss(input.id)),
    sendTest: action.mutation(() => outbox.sendTest()),
  }),
}));

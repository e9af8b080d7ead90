import { messageIdSchema } from '@postern/contracts/inbox';
import {
  dueQuerySchema,
  dueReportsSchema,
  recipientsSchema,
  resealSchema,
  sealingStatusSchema,
} from '@postern/contracts/sealing';
import { defineRouters, needs, nothing, router } from '../../http/procedures';
import type { ResealService } from './sealing/reseal.service';
import type { SealService } from './sealing/seal.service';
import type { CaseService } from './thread/case.service';

interface Services {
  readonly cases: CaseService;
  readonly reseals: ResealService;
  readonly seals: SealService;
}

const procedure = needs('keys');

export const sealingRouters = defineRouters(({ cases, reseals, seals }: Services) => ({
  sealing: router({
    status: procedure.output(sealingStatusSchema).query(() => reseals.getStatus()),
    setRecipients: procedure
      .input(recipientsSchema)
      .output(nothing)
      .mutation(({ ctx, input }) => seals.setRecipients(input, ctx.sessionId)),
    listDue: procedure
      .input(dueQuerySchema)
      .output(dueReportsSchema)
      .query(({ input }) => reseals.listDue(input.afterId)),
    reseal: procedure
      .input(resealSchema)
      .output(nothing)
      .mutation(({ ctx, input }) => reseals.reseal(input.id, input.reportKeys, ctx.actor)),
    revokeLink: needs('reports')
      .input(messageIdSchema)
      .output(nothing)
      .mutation(({ ctx, input }) => cases.revoke(input.id, ctx.actor)),
  }),
}));

import { importResultSchema, leadBatchSchema } from '@postern/contracts/lead-batch';
import { defineRouters, needs, router } from '../../../http/procedures';
import type { LeadImportService } from './lead-import.service';

export const leadImportRouters = defineRouters(({ leadImport }: { leadImport: LeadImportService }) => ({
  leadImport: router({
    addBatch: needs('exports')
      .input(leadBatchSchema)
      .output(importResultSchema)
      .mutation(({ ctx, input }) => leadImport.import([input], ctx.actor)),
  }),
}));

import { dashboardQuerySchema, pipelineSchema, tableExportSchema } from '@postern/contracts/dashboard';
import * as z from 'zod/mini';
import { adminProcedure, router } from '../../http/procedures';

const shownRows = 10;

export const pipelineRouter = router({
  funnel: adminProcedure
    .input(dashboardQuerySchema)
    .output(pipelineSchema)
    .query(({ ctx, input }) => ctx.services.pipeline.funnel(input, shownRows)),
  csv: adminProcedure
    .input(tableExportSchema)
    .output(z.string())
    .query(({ ctx, input }) => ctx.services.tables.csv(input.query, input.table)),
});

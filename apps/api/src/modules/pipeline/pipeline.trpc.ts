import { dashboardQuerySchema, pipelineSchema, tableExportSchema } from '@postern/contracts/dashboard';
import { salesQuerySchema, salesSchema } from '@postern/contracts/pipeline';
import * as z from 'zod/mini';
import { defineRouters, needs, router } from '../../http/procedures';
import type { PipelineService } from './pipeline.service';
import type { SalesService } from './sales.service';
import type { TableExportService } from './table-export.service';

interface Services {
  readonly pipeline: PipelineService;
  readonly sales: SalesService;
  readonly tables: TableExportService;
}

const procedure = needs('analytics');

const shownRows = 10;

export const pipelineRouters = defineRouters(({ pipeline, sales, tables }: Services) => ({
  pipeline: router({
    funnel: procedure
      .input(dashboardQuerySchema)
      .output(pipelineSchema)
      .query(({ input }) => pipeline.funnel(input, shownRows)),
    sales: needs('inquiries')
      .input(salesQuerySchema)
      .output(salesSchema)
      .query(({ ctx, input }) => sales.describe(input.period, ctx.actor)),
    csv: procedure
      .input(tableExportSchema)
      .output(z.string())
      .query(({ input }) => tables.csv(input.query, input.table)),
  }),
}));

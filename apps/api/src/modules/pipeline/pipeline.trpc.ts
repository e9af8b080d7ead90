import { dashboardQuerySchema, pipelineSchema, tableExportSchema } from '@postern/contracts/dashboard';
import * as z from 'zod/mini';
import { defineRouters, needs, router } from '../../http/procedures';
import type { PipelineService } from './pipeline.service';
import type { TableExportService } from './table-export.service';

interface Services {
  readonly pipeline: PipelineService;
  readonly tables: TableExportService;
}

const procedure = needs('analytics');

const shownRows = 10;

export const pipelineRouters = defineRouters(({ pipeline, tables }: Services) => ({
  pipeline: router({
    funnel: procedure
      .input(dashboardQuerySchema)
      .output(pipelineSchema)
      .query(({ input }) => pipeline.funnel(input, shownRows)),
    csv: procedure
      .input(tableExportSchema)
      .output(z.string())
      .query(({ input }) => tables.csv(input.query, input.table)),
  }),
}));

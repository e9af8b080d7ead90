import type { DashboardService } from '../analytics/dashboard.service';
import { defineModule, type Platform } from '../define-module';
import type { InboxService } from '../inbox/inbox.service';
import { PipelineService } from './pipeline.service';
import { pipelineRouters } from './pipeline.trpc';
import { TableExportService } from './table-export.service';

interface Needs {
  readonly dashboard: DashboardService;
  readonly inbox: InboxService;
}

/** Joins traffic with enquiries, to show which pages and sources bring in work. This module writes nothing. */
export const pipelineModule = defineModule({
  services({ config }: Platform, { dashboard, inbox }: Needs) {
    const pipeline = new PipelineService(dashboard, inbox);
    return { pipeline, tables: new TableExportService(dashboard, pipeline, config.site.timeZone) };
  },
  routers: pipelineRouters,
});

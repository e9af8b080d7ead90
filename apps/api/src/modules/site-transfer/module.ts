import { defineModule, type Platform } from '../define-module';
import { BaselineStore } from './state/baseline-store';
import { StoredBaseline } from './state/baseline.entity';
import type { Sources } from './state/sources';
import { SiteTransferService } from './transfer.service';

/** Exports and imports the site as files, for `postern site`. */
export const siteTransferModule = defineModule({
  entities: [StoredBaseline],
  backup: { keptTables: ['site_baseline'] },
  services: ({ db, clock, config }: Platform, sources: Sources) => ({
    siteTransfer: new SiteTransferService({
      ...sources,
      baselines: new BaselineStore(db, clock),
      overrides: config.brand,
    }),
  }),
});

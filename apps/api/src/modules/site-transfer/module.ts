import { defineModule, type Platform } from '../define-module';
import type { Sources } from './sources';
import { SiteTransferService } from './transfer.service';

/** Exports and imports the site as files, for `postern site`. */
export const siteTransferModule = defineModule({
  services: ({ config }: Platform, sources: Sources) => ({
    siteTransfer: new SiteTransferService(sources, config.brand),
  }),
});

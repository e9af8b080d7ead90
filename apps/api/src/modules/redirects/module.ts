import type { ContentVersion } from '../content-version/content-version.service';
import { defineModule, type Platform } from '../define-module';
import { StoredRedirect } from './redirect.entity';
import { RedirectService } from './redirect.service';

/** Keeps the owner's redirects. The `site` module follows them, and knows which addresses are free for one. */
export const redirectsModule = defineModule({
  entities: [StoredRedirect],
  backup: { keptTables: ['redirect'] },
  services: ({ db, config }: Platform, { contentVersion }: { contentVersion: ContentVersion }) => ({
    redirects: new RedirectService(db, config.site.publicUrl, contentVersion),
  }),
});

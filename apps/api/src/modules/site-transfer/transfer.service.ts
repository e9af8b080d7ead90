import type { Config } from '../../platform/config';
import type { ImportReport } from './import-site';
import type { Sources } from './sources';

/** Writes the site to a folder, and reads it back. Both are loaded on first use, because a server needs no parser. */
export class SiteTransferService {
  constructor(
    private readonly sources: Sources,
    private readonly overrides: Config['brand'],
  ) {}

  async export(folder: string, { force }: { force?: boolean } = {}): Promise<string[]> {
    return (await import('./export-site')).exportSite(this.sources, this.overrides, folder, force);
  }

  async import(path: string, { isDryRun }: { isDryRun?: boolean } = {}): Promise<ImportReport> {
    return (await import('./import-site')).importSite(this.sources, this.overrides, path, isDryRun);
  }
}

import type { ImportOptions, ImportReport } from './import/import-site';
import type { TransferContext } from './state/transfer-context';

/** Writes the site to a folder, and reads it back. Both are loaded on first use, because a server needs no parser. */
export class SiteTransferService {
  constructor(private readonly context: TransferContext) {}

  async export(folder: string, { force }: { force?: boolean } = {}): Promise<string[]> {
    return (await import('./export-site')).exportSite(this.context, folder, force);
  }

  async import(path: string, options: ImportOptions = {}): Promise<ImportReport> {
    return (await import('./import/import-site')).importSite(this.context, path, options);
  }
}

import { loadReadOnlyConfig, withServices } from './context';
import { printEscaped } from './control-characters';

export function siteExport(folder: string, options: { force?: boolean }): Promise<void> {
  return withServices(async ({ siteTransfer }) => {
    for (const line of await siteTransfer.export(folder, options)) printEscaped(line);
  }, loadReadOnlyConfig());
}

import { loadReadOnlyConfig, withServices } from './context';
import { escapeControlCharacters } from './control-characters';

export function siteExport(folder: string, options: { force?: boolean }): Promise<void> {
  return withServices(async ({ siteTransfer }) => {
    for (const line of await siteTransfer.export(folder, options)) console.log(escapeControlCharacters(line));
  }, loadReadOnlyConfig());
}

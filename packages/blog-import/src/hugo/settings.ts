import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { Fields } from '../fields';
import { readSettings } from '../static-site/site-files';

const dataFile = /^(\w+)\.(toml|ya?ml|json)$/i;

/** Nothing, when the folder is not a Hugo site. */
export async function hugoSettings(root: string, names: readonly string[]): Promise<Fields | undefined> {
  const named = (stem: string): string | undefined =>
    names.find((name) => dataFile.exec(name)?.[1]?.toLowerCase() === stem);
  const hasContent = names.includes('content');
  // Many programs have a config file. Hugo's goes with a content folder, or says where that is.
  const main = named('hugo') ?? named('config');
  const sources = [
    main &&
      (await readSettings(root, main).catch((error: unknown) => {
        if (hasContent || main === named('hugo')) throw error;
      })),
  ];
  const parts = await readdir(join(root, 'config/_default')).catch(() => []);
  for (const name of parts.sort()) {
    const stem = dataFile.exec(name)?.[1]?.toLowerCase();
    if (!stem) continue;
    const data = await readSettings(root, `config/_default/${name}`);
    sources.push(stem === 'hugo' || stem === 'config' ? data : { [stem]: data });
  }
  const settings = new Fields(...sources);
  const isHugo = named('hugo') ?? settings.get('contentDir') ?? (hasContent && (main ?? parts[0]));
  return isHugo ? settings : undefined;
}

import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { Fields } from '../fields';
import { readSettings } from '../static-site/site-files';

const settingsFileName = /^(\w+)\.(toml|ya?ml|json)$/i;

/** Returns undefined if the folder is not a Hugo site. */
export async function readHugoSettings(root: string, names: readonly string[]): Promise<Fields | undefined> {
  const findFile = (stem: string): string | undefined =>
    names.find((name) => settingsFileName.exec(name)?.[1]?.toLowerCase() === stem);
  const hasContent = names.includes('content');
  // Many programs have a `config` file, so one counts as Hugo's only with a content folder or a `contentDir`.
  const mainFile = findFile('hugo') ?? findFile('config');
  const sources = [
    mainFile &&
      (await readSettings(root, mainFile).catch((error: unknown) => {
        if (hasContent || mainFile === findFile('hugo')) throw error;
      })),
  ];
  const splitFiles = await readdir(join(root, 'config/_default')).catch(() => []);
  for (const name of splitFiles.sort()) {
    const stem = settingsFileName.exec(name)?.[1]?.toLowerCase();
    if (!stem) continue;
    const data = await readSettings(root, `config/_default/${name}`);
    sources.push(stem === 'hugo' || stem === 'config' ? data : { [stem]: data });
  }
  const settings = new Fields(...sources);
  const isHugo =
    findFile('hugo') ?? settings.get('contentDir') ?? (hasContent && (mainFile ?? splitFiles[0]));
  return isHugo ? settings : undefined;
}

import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { temporaryFolder } from './clean-up';

export function writeFolder(files, folder = temporaryFolder()) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Leaves out the export's id, which differs each time. */
export function readFolder(folder) {
  const names = readdirSync(folder, { recursive: true }).filter(
    (name) => !name.startsWith('.') && statSync(join(folder, name)).isFile(),
  );
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), 'latin1')]));
}

export const importFiles = (app, files, options) =>
  app.services.siteTransfer.import(writeFolder(files), options);

export async function exportFolder(app) {
  const folder = join(temporaryFolder(), 'site');
  await app.services.siteTransfer.export(folder);
  return folder;
}

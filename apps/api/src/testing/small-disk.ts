import { readdirSync, statSync } from 'node:fs';
import fs from 'node:fs/promises';
import { dirname, join } from 'node:path';

/** Adds up the files of an installation: its database, if that is SQLite, and its backups. */
export function measureFolder({ dataDir }) {
  return readdirSync(dirname(dataDir), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .reduce(
      (total, { parentPath, name }) =>
        total + (statSync(join(parentPath, name), { throwIfNoEntry: false })?.size ?? 0),
      0,
    );
}

/**
 * Makes the disk report this much free room, less whatever the installation writes from now on. Only root could
 * mount a file system that is really so small.
 */
export function leaveFree(config, freeBytes) {
  const size = measureFolder(config) + freeBytes;
  jest
    .spyOn(fs, 'statfs')
    .mockImplementation(async () => ({ bsize: 1, bavail: size - measureFolder(config) }));
}

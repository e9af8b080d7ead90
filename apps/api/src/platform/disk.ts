import { existsSync } from 'node:fs';
import { statfs } from 'node:fs/promises';
import { dirname } from 'node:path';

/** With less than this, a disk counts as nearly full. */
export const minFreeBytes = 500e6;

export function findNearestExistingPath(folder: string): string {
  return existsSync(folder) || dirname(folder) === folder ? folder : findNearestExistingPath(dirname(folder));
}

export async function readFreeBytes(folder: string): Promise<number> {
  const { bavail, bsize } = await statfs(findNearestExistingPath(folder));
  return bavail * bsize;
}

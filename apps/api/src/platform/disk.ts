import { existsSync } from 'node:fs';
import { stat, statfs } from 'node:fs/promises';
import { dirname } from 'node:path';
import { diskFullMessage } from '@postern/contracts/backup';
import type { FieldErrors } from '@postern/contracts/errors';
import { Refusal } from './errors';

/** With less than this, a disk counts as nearly full, and takes no more files, images or imports. */
export const minFreeBytes = 500e6;

/** The last of a disk is kept for inquiries. Backups, upgrades and page views stop here. */
export const reserveBytes = 50e6;

export interface RoomNeed {
  readonly folder: string;
  readonly bytes: number;
}

/** A disk has too little room. What it needs includes the reserve. */
export interface Shortfall {
  readonly folder: string;
  readonly neededBytes: number;
  readonly freeBytes: number;
}

export class DiskFullError extends Refusal {
  constructor(message = diskFullMessage, errors?: FieldErrors) {
    super('unavailable', message, { errors });
  }
}

export function findNearestExistingPath(folder: string): string {
  return existsSync(folder) || dirname(folder) === folder ? folder : findNearestExistingPath(dirname(folder));
}

export async function readFreeBytes(folder: string): Promise<number> {
  const { bavail, bsize } = await statfs(findNearestExistingPath(folder));
  return bavail * bsize;
}

/** Adds up the needs of folders that share a disk, and gives the first disk that cannot meet them and keep its reserve. */
export async function findShortfall(needs: readonly RoomNeed[]): Promise<Shortfall | undefined> {
  const byDevice = new Map<number, RoomNeed>();
  for (const { folder, bytes } of needs) {
    const { dev } = await stat(findNearestExistingPath(folder));
    const earlier = byDevice.get(dev) ?? { folder, bytes: reserveBytes };
    byDevice.set(dev, { folder: earlier.folder, bytes: earlier.bytes + bytes });
  }
  for (const { folder, bytes } of byDevice.values()) {
    const freeBytes = await readFreeBytes(folder);
    if (freeBytes < bytes) return { folder, neededBytes: bytes, freeBytes };
  }
  return undefined;
}

/** @param task is the subject of the sentence, such as "The backup" */
export function describeShortfall(task: string, { folder, neededBytes, freeBytes }: Shortfall): string {
  const needed = Math.ceil(neededBytes / 1e6);
  const free = Math.floor(freeBytes / 1e6);
  return `${task} needs ${needed} MB on the disk of ${folder}, of which ${reserveBytes / 1e6} MB stay free for inquiries. Only ${free} MB are free, so free ${needed - free} MB more.`;
}

import { SetupError } from '../platform/errors';
import type { Tx } from './tx';

/**
 * The restore marker is the row of this name in the `secret` table. It exists while a restore is under way, and
 * after one that was interrupted. Its value is random, and tells a restore whether another has taken over.
 */
export const restoreMarkerName = 'restore';

export const restoreMarkerSql = `select value from secret where name = '${restoreMarkerName}'`;

export async function readRestoreMarker(tx: Tx): Promise<string | undefined> {
  const [row] = await tx.execute<{ value: string }[]>(restoreMarkerSql);
  return row?.value;
}

/** The error's code makes `withRetries` try again for a few seconds, because a small restore is soon over. */
export async function refuseWriteDuringRestore(tx: Tx, ownMarker?: string): Promise<void> {
  if ((await readRestoreMarker(tx)) !== ownMarker) {
    throw Object.assign(new Error('A restore is under way'), { code: 'RESTORING' });
  }
}

export function unfinishedRestoreError(): SetupError {
  return new SetupError(
    'A restore into this database is under way, or was cut off. Wait for it, or run it again.',
  );
}

import { SetupError } from '../platform/errors';
import type { Tx } from './tx';

export const restoreMarkSql = "select value from secret where name = 'restore'";

/** Set while a restore is under way, and after one that was cut off. */
export async function restoreMark(tx: Tx): Promise<string | undefined> {
  const [row] = await tx.execute<{ value: string }[]>(restoreMarkSql);
  return row?.value;
}

export function beingRestored(): SetupError {
  return new SetupError(
    'A restore into this database is under way, or was cut off. Wait for it, or run it again.',
  );
}

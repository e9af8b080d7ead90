import type { Tx } from './dialect';

/** Set while a restore is under way, and after one that was cut off. */
export async function restoreMark(tx: Tx): Promise<string | undefined> {
  const [row] = await tx.execute<{ value: string }[]>("select value from secret where name = 'restore'");
  return row?.value;
}

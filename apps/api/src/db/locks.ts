import type { Tx } from './tx';

/** The locks that a transaction can take. Each one is released when the transaction ends. */
export interface Locks {
  /** Every transaction calls this first, for a database that allows only one writer at a time. */
  lockForWriting(): void;
  /** Makes every other transaction that asks for the same name wait. */
  lockName(tx: Tx, name: string): Promise<void>;
  /** Keeps every other process from migrating or restoring. It waits for the lock without a time limit. */
  lockSchema(tx: Tx): Promise<void>;
  /** Waits for the writes that are under way, and makes all later ones wait. */
  lockOutWriters(tx: Tx): Promise<void>;
}

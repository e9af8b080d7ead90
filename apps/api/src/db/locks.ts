import type { Tx } from './tx';

/** A transaction can take these locks. Each one is released when the transaction ends. */
export interface Locks {
  /** Takes the write lock of a database that allows only one writer. Every transaction calls this first. */
  lockForWriting(): void;
  /** Makes every other transaction that asks for the same name wait. */
  lockName(tx: Tx, name: string): Promise<void>;
  /** Keeps every other process from migrating or restoring. It waits for the lock without a time limit. */
  lockSchema(tx: Tx): Promise<void>;
  /** Waits for the writes that are under way, and makes all later ones wait. */
  lockOutWriters(tx: Tx): Promise<void>;
}

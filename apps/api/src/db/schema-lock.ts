import type { Database } from './database';
import { withRetries } from './retry';
import { runTransaction } from './transaction';
import type { Tx } from './tx';

/**
 * Runs a migration or a step of a restore in a transaction that holds the schema lock.
 * Unlike `Database.write`, it has no deadline, and it is allowed while a restore is under way.
 */
export function withSchemaLock<T>(db: Database, work: (tx: Tx) => Promise<T>): Promise<T> {
  return withRetries(() =>
    runTransaction(db, async (tx) => {
      await db.dialect.locks.lockSchema(tx);
      return work(tx);
    }),
  );
}

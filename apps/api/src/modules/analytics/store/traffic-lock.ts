import type { Database } from '../../../db/database';
import type { Tx } from '../../../db/tx';

/** Recording, pruning and rebuilding each write on the basis of what they have read, so only one may run at a time. */
export function lockTraffic(db: Database, tx: Tx): Promise<void> {
  return db.lock(tx, 'traffic');
}

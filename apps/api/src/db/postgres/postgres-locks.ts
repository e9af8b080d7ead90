import type { Locks } from '../locks';
import type { Tx } from '../tx';

async function lockName(tx: Tx, name: string): Promise<void> {
  await tx.execute('select pg_advisory_xact_lock(hashtextextended(?, 0))', [name]);
}

export const postgresLocks: Locks = {
  // PostgreSQL allows many writers at once.
  lockForWriting: () => undefined,
  lockName,
  async lockSchema(tx) {
    await tx.execute('set local lock_timeout = 0');
    await lockName(tx, 'schema');
  },
  async lockOutWriters(tx) {
    // Locking this one table is enough, because every write begins by looking for the restore marker in it.
    await tx.execute('lock table secret in access exclusive mode');
  },
};

import type { DatabaseSyncInstance } from '@photostructure/sqlite';
import type { Locks } from '../locks';
import { withSqliteCode } from './sqlite-errors';

/** SQLite's write lock already keeps every other writer out, so the other locks have nothing to add. */
export function createSqliteLocks(currentConnection: () => DatabaseSyncInstance | undefined): Locks {
  return {
    lockForWriting() {
      // Knex hides a failed BEGIN, so a BEGIN IMMEDIATE that found the database locked could not be retried.
      // The pragma stands in for it: it takes the write lock and does nothing else.
      try {
        currentConnection()?.exec('pragma incremental_vacuum');
      } catch (error) {
        throw withSqliteCode(error);
      }
    },
    lockName: () => Promise.resolve(),
    unlessLocked: (_tx, work) => work(),
    lockSchema: () => Promise.resolve(),
    lockOutWriters: () => Promise.resolve(),
  };
}

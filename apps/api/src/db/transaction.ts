import type { MikroORM } from '@mikro-orm/core';
import type { Dialect } from './dialect';
import type { Tx } from './tx';

/** A transaction needs only these parts of a `Database`. */
interface Connection {
  readonly orm: MikroORM;
  readonly dialect: Dialect;
}

/** Each unit of work gets its own entity manager, so that no loaded entity is shared between requests. */
export function forkEntityManager({ orm, dialect }: Connection): Tx {
  dialect.assertStorageExists();
  return orm.em.fork({ disableContextResolution: true }) as Tx;
}

/** Runs the work once in a transaction. Services call `Database.write`, which adds retries and a deadline. */
export async function runTransaction<T>(connection: Connection, work: (tx: Tx) => Promise<T>): Promise<T> {
  const result = await forkEntityManager(connection).transactional((tx) => {
    connection.dialect.locks.lockForWriting();
    return work(tx);
  });
  // A commit to a file that was deleted meanwhile must not be reported as a success.
  connection.dialect.assertStorageExists();
  return result;
}

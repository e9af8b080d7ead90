import { setTimeout as sleep } from 'node:timers/promises';
import { randomSecret } from '../platform/secrets';
import type { Database } from './database';
import type { Tx } from './tx';

/** Anyone can ask for a check, so checks are spaced out, and requests that arrive together share one. */
const pauseMs = 50;

/** Needs about as much of a disk as an inquiry does. */
const ballast = ' '.repeat(64 * 1024);

async function writeNothing(tx: Tx, tables: readonly string[]): Promise<void> {
  // The empty delete waits for the same table locks as an insert.
  for (const table of tables) await tx.execute(`delete from ${table} where 1 = 0`);
  // A full disk shows only when something is committed.
  const name = `health ${randomSecret()}`;
  await tx.execute('insert into secret (name, value) values (?, ?)', [name, ballast]);
  await tx.execute('delete from secret where name = ?', [name]);
}

/** Creates a check that throws unless a write to these tables can be committed now. It leaves nothing behind. */
export function createHealthCheck(db: Database, tables: readonly string[]): () => Promise<void> {
  let running: Promise<void> | undefined;
  return () =>
    (running ??= sleep(pauseMs)
      .then(() => db.write((tx) => writeNothing(tx, tables)))
      .finally(() => (running = undefined)));
}

import { setTimeout as sleep } from 'node:timers/promises';
import { errorCode, Refusal } from '../platform/errors';

const patienceMs = 4000;
const deadlineMs = 5000;

/** SQLite's lock, PostgreSQL's serialization failure and deadlock, and a restore, which may be a short one. */
const worthRetrying = /^(SQLITE_(BUSY|LOCKED)|40001$|40P01$|RESTORING$)/;

/** Node's network errors, SQLite's storage errors, and PostgreSQL's classes for connections, access and resources. */
const outage =
  /^(E(?!RR_)[A-Z_]+$|SQLITE_(BUSY|LOCKED|FULL|IOERR|READONLY|CANTOPEN|CORRUPT|NOTADB)|(08|25|28|3D|40|53|55|57|58)\w{3}$|42501$|RESTORING$)/;

/** The driver and the pool report a lost connection in words alone. Knex hides a failed BEGIN, and calls the transaction complete. */
const lostConnection =
  /^(Connection terminated|Client has encountered|Client was closed|Knex: Timeout|timeout expired|Transaction query already complete)/m;

function unavailable(code: string): Refusal {
  return new Refusal('unavailable', 'The database is not available. Please try again in a moment.', { code });
}

function outageCode(error: unknown): string | undefined {
  const code = errorCode(error);
  if (code) return outage.test(code) ? code : undefined;
  const words = error instanceof Error ? error.message.split(' - ').at(-1) : undefined;
  return lostConnection.test(words ?? '') ? 'CONNECTION_LOST' : undefined;
}

/** Retries while the database is locked, and turns an outage into a refusal. Any other error is a fault of ours. */
export async function withRetries<T>(attempt: () => Promise<T>): Promise<T> {
  const giveUpAt = performance.now() + patienceMs;
  for (let waitMs = 5; ; waitMs = Math.min(waitMs * 2, 200)) {
    try {
      return await attempt();
    } catch (error) {
      const code = outageCode(error);
      if (!code) throw error;
      if (!worthRetrying.test(code) || performance.now() > giveUpAt) throw unavailable(code);
      await sleep(waitMs);
    }
  }
}

/** Stops waiting for a server that has gone silent. The work may still commit, but it is never reported as done. */
export function withDeadline<T>(work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(unavailable('TIMEOUT')), deadlineMs);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

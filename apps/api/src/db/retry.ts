import { setTimeout as sleep } from 'node:timers/promises';
import { errorCode, Refusal } from '../platform/errors';

const retryForMs = 4000;

/**
 * These errors are temporary, and worth a retry: a locked SQLite file, a serialization failure or a deadlock
 * in PostgreSQL, and a restore that is under way.
 */
const retryableCodes = /^(SQLITE_(BUSY|LOCKED)|40001$|40P01$|RESTORING$)/;

/** These mean that the database is unavailable, and not that our SQL is wrong. */
const outageCodes = [
  // Node reports network and file errors with codes such as ECONNREFUSED.
  /^E(?!RR_)[A-Z_]+$/,
  /^SQLITE_(BUSY|LOCKED|FULL|IOERR|READONLY|CANTOPEN|CORRUPT|NOTADB)/,
  // These are PostgreSQL's error classes for connections, transactions, access and resources.
  /^(08|25|28|3D|40|53|55|57|58)\w{3}$/,
  // PostgreSQL reports a missing privilege with this code.
  /^42501$/,
  // Any failure to connect to PostgreSQL has this prefix.
  /^CONNECT_/,
  /^RESTORING$/,
];

/**
 * The driver and the pool report a lost connection with a message and no code.
 * Knex hides a failed BEGIN, and reports the transaction as already complete.
 */
const lostConnectionMessages =
  /^(Connection terminated|Client has encountered|Client was closed|Knex: Timeout|Transaction query already complete)/m;

export function unavailableError(code: string, cause?: unknown): Refusal {
  const message = 'The database is not available. Please try again in a moment.';
  return Object.assign(new Refusal('unavailable', message, { code }), { cause });
}

function findOutageCode(error: unknown): string | undefined {
  const code = errorCode(error);
  if (code) return outageCodes.some((pattern) => pattern.test(code)) ? code : undefined;
  // Knex puts the SQL and a dash before the driver's message.
  const driverMessage = error instanceof Error ? error.message.split(' - ').at(-1) : undefined;
  return lostConnectionMessages.test(driverMessage ?? '') ? 'CONNECTION_LOST' : undefined;
}

function pauseBeforeRetryMs(waitedMs: number): number {
  return Math.min(5 + waitedMs / 10, 200);
}

/**
 * Pauses between the transactions of a long job, for long enough that each write which waited for the last one tries again.
 * @param startedAt is when that transaction began, by `performance.now()`
 */
export function letOthersWrite(startedAt: number): Promise<void> {
  return sleep(2 * pauseBeforeRetryMs(performance.now() - startedAt));
}

/** Retries while the database is locked, and turns an outage into a `Refusal`. Any other error is a bug, and is rethrown. */
export async function withRetries<T>(attempt: () => Promise<T>): Promise<T> {
  const startedAt = performance.now();
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      const code = findOutageCode(error);
      if (!code) throw error;
      const waitedMs = performance.now() - startedAt;
      if (!retryableCodes.test(code) || waitedMs > retryForMs) throw unavailableError(code, error);
      await sleep(pauseBeforeRetryMs(waitedMs));
    }
  }
}

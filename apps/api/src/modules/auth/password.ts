import { randomBytes, scrypt, timingSafeEqual, type ScryptOptions } from 'node:crypto';
import { promisify } from 'node:util';
import { WorkQueue } from '../../platform/work-queue';

/** OWASP recommends this cost for scrypt. Each hash takes 32 MiB of memory. */
const defaultCost = { N: 2 ** 15, r: 8, p: 3 };
const keyBytes = 32;

type Cost = typeof defaultCost;

/** Keys are derived one at a time, so that a burst of attempts cannot exhaust the memory or the thread pool. */
const derivations = new WorkQueue();

function deriveKey(password: string, salt: string, cost: Cost): Promise<Buffer> {
  const runScrypt = promisify<string, string, number, ScryptOptions, Buffer>(scrypt);
  const options = { ...cost, maxmem: 256 * cost.N * cost.r };
  return derivations.run(() => runScrypt(password.normalize('NFKC'), salt, keyBytes, options));
}

/** Returns `scrypt$N$r$p$salt$key`. The cost is stored with the hash, so that a later release can raise it. */
export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('hex');
  const key = await deriveKey(password, salt, defaultCost);
  const { N, r, p } = defaultCost;
  return ['scrypt', N, r, p, salt, key.toString('hex')].join('$');
}

export async function verifyPassword(password: string, hash: string | null | undefined): Promise<boolean> {
  if (!hash) {
    // A key is derived anyway, so that the response time does not reveal whether a password is set.
    await deriveKey(password, '', defaultCost);
    return false;
  }
  const [, N, r, p, salt = '', expectedKey] = hash.split('$');
  if (expectedKey === undefined) return false;
  const key = await deriveKey(password, salt, { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(key, Buffer.from(expectedKey, 'hex'));
}

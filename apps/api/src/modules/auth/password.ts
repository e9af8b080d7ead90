import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';

/** One of the settings that OWASP recommends for scrypt. It takes 32 MiB. */
const cost = { N: 2 ** 15, r: 8, p: 3 };

let line: Promise<unknown> = Promise.resolve();

/** One at a time, so that a burst of attempts cannot use up the memory or the thread pool. */
function derive(password: string, salt: string, settings: typeof cost): Promise<Buffer> {
  const key = line.then(
    () =>
      new Promise<Buffer>((resolve, reject) => {
        const options = { ...settings, maxmem: 256 * settings.N * settings.r };
        scrypt(password.normalize('NFKC'), salt, 32, options, (error, bytes) =>
          error ? reject(error) : resolve(bytes),
        );
      }),
  );
  line = key.catch(() => undefined);
  return key;
}

/** The cost is stored with the hash, so that a later release can raise it. */
export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('hex');
  return ['scrypt', cost.N, cost.r, cost.p, salt, (await derive(password, salt, cost)).toString('hex')].join(
    '$',
  );
}

/** Takes as long when there is no hash, so the time does not tell whether a password is set. */
export async function verifyPassword(password: string, hash: string | null | undefined): Promise<boolean> {
  const [, N = cost.N, r = cost.r, p = cost.p, salt = '', expected] = hash?.split('$') ?? [];
  const key = await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) });
  return expected !== undefined && timingSafeEqual(key, Buffer.from(expected, 'hex'));
}

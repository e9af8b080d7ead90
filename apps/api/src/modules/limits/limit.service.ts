import type { RateLimit } from '@postern/contracts/limits';
import { LRUCache } from 'lru-cache';
import { subscriberOf, type Client } from '../../platform/client';
import { later, type Clock } from '../../platform/clock';
import type { Database } from '../../db/database';
import type { Tx } from '../../db/tx';
import { Refusal } from '../../platform/errors';
import { keyedHash } from '../../platform/secrets';
import { LimitHit } from './limit.entity';

function tooMany({ name, max, windowMs }: RateLimit, waitMs: number): Refusal {
  const minutes = (count: number): string => (count === 1 ? 'a minute' : `${count} minutes`);
  const limit = `${max} in ${minutes(windowMs / 60_000)}`;
  return new Refusal(
    'too-many',
    `Too many ${name}: the limit is ${limit}. Please try again in ${minutes(Math.ceil(waitMs / 60_000))}.`,
    { retryAfterSeconds: Math.ceil(waitMs / 1000) },
  );
}

export class LimitService {
  private readonly windows = new LRUCache<string, { endsAt: number; count: number }>({ max: 50_000 });

  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly salt: string,
  ) {}

  /**
   * Counts one action in the caller's transaction, so an action that is rolled back does not count.
   * @returns the id of the hit
   */
  async count(tx: Tx, limit: RateLimit, client: Client): Promise<number> {
    const now = this.clock();
    const bucket = this.bucket(limit, client);
    await this.db.lock(tx, bucket);
    const hits = await tx.find(
      LimitHit,
      { bucket, expiresAt: { $gt: now } },
      { orderBy: { expiresAt: 'desc' } },
    );
    const nextToLeave = hits[limit.max - 1];
    if (nextToLeave) throw tooMany(limit, nextToLeave.expiresAt.getTime() - now.getTime());
    return tx.insert(LimitHit, { bucket, expiresAt: later(now, limit.windowMs) });
  }

  /** Counts the attempt only if it fails. It holds a place while it runs, so parallel attempts cannot pass the limit. */
  async countIfFails<T>(limit: RateLimit, client: Client, attempt: () => Promise<T>): Promise<T> {
    const id = await this.db.write((tx) => this.count(tx, limit, client));
    const result = await attempt();
    await this.db.write((tx) => tx.nativeDelete(LimitHit, { id }));
    return result;
  }

  /** For an action too frequent to spend a write on. Each process counts by itself. */
  countInMemory(limit: RateLimit, client: Client): void {
    const now = this.clock().getTime();
    const bucket = this.bucket(limit, client);
    const window = this.windows.get(bucket);
    if (!window || window.endsAt <= now) this.windows.set(bucket, { endsAt: now + limit.windowMs, count: 1 });
    else if (window.count < limit.max) window.count += 1;
    else throw tooMany(limit, window.endsAt - now);
  }

  async prune(): Promise<void> {
    const now = this.clock();
    for (const [bucket, { endsAt }] of [...this.windows])
      if (endsAt <= now.getTime()) this.windows.delete(bucket);
    await this.db.write((tx) => tx.nativeDelete(LimitHit, { expiresAt: { $lte: now } }));
  }

  private bucket(limit: RateLimit, client: Client): string {
    return keyedHash(this.salt, `${limit.name} ${subscriberOf(client)}`);
  }
}

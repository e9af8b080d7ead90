import { lifetimeMs, rateLimits } from '@postern/contracts/limits';
import type { Client } from '../../platform/client';
import { later, type Clock } from '../../platform/clock';
import type { Database } from '../../db/database';
import { randomSecret, sha256 } from '../../platform/secrets';
import type { LimitService } from '../limits/limit.service';
import { Challenge } from './auth.entity';

type Purpose = 'login' | 'register';

/** Many authenticators never raise their counter, so a single-use challenge is all that stops a replay. */
export class ChallengeService {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly limits: LimitService,
  ) {}

  /** @returns the ticket that the browser must bring back in a cookie */
  async store(purpose: Purpose, value: string, client: Client): Promise<string> {
    const ticket = randomSecret();
    const expiresAt = later(this.clock(), lifetimeMs.challenge);
    await this.db.write(async (tx) => {
      await this.limits.count(tx, rateLimits.challenge, client);
      await tx.insert(Challenge, { hash: sha256(ticket), purpose, value, expiresAt });
    });
    return ticket;
  }

  /** Gives the challenge to one caller alone, and it is gone whatever they make of it. */
  consume(purpose: Purpose, ticket = ''): Promise<string | undefined> {
    const held = { hash: sha256(ticket), purpose, expiresAt: { $gt: this.clock() } };
    return this.db.write(async (tx) => {
      const challenge = await tx.findOne(Challenge, held);
      return challenge && (await tx.nativeDelete(Challenge, held)) === 1 ? challenge.value : undefined;
    });
  }

  async prune(): Promise<void> {
    await this.db.write((tx) => tx.nativeDelete(Challenge, { expiresAt: { $lte: this.clock() } }));
  }
}

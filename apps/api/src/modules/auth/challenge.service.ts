import { lifetimeMs, rateLimits } from '@postern/contracts/limits';
import type { Database } from '../../db/database';
import type { Client } from '../../platform/client';
import { addMilliseconds, type Clock } from '../../platform/clock';
import { randomSecret, sha256 } from '../../platform/secrets';
import type { LimitService } from '../limits/limit.service';
import { Challenge } from './auth.entity';

/** A prompt that is for one person names their id, so that its answer cannot count for anyone else. */
export type Purpose = 'login' | `${'login' | 'register'} ${number}`;

/** The start of a sign-in or a registration, each of which WebAuthn calls a ceremony. */
export interface Ceremony<Options> {
  readonly options: Options;
  readonly challengeTicket: string;
}

/**
 * Stores WebAuthn challenges between the two requests of a sign-in or a registration. Many authenticators never
 * increase their signature counter, so using each challenge only once is the only defense against a replay.
 */
export class ChallengeService {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly limits: LimitService,
  ) {}

  /** Stores the options' challenge under a random ticket, which the browser must send back in a cookie. */
  async begin<Options extends { challenge: string }>(
    purpose: Purpose,
    options: Options,
    client: Client,
  ): Promise<Ceremony<Options>> {
    const ticket = randomSecret();
    const expiresAt = addMilliseconds(this.clock(), lifetimeMs.challenge);
    await this.db.write(async (tx) => {
      await this.limits.count(tx, rateLimits.challenge, client);
      await tx.insert(Challenge, { hash: sha256(ticket), purpose, value: options.challenge, expiresAt });
    });
    return { options, challengeTicket: ticket };
  }

  /** Deletes a challenge and returns it. Of two simultaneous requests, only the one whose DELETE succeeds gets it. */
  consume(purpose: Purpose, ticket = ''): Promise<string | undefined> {
    const where = { hash: sha256(ticket), purpose, expiresAt: { $gt: this.clock() } };
    return this.db.write(async (tx) => {
      const challenge = await tx.findOne(Challenge, where);
      if (!challenge) return undefined;
      const deletedCount = await tx.nativeDelete(Challenge, where);
      return deletedCount === 1 ? challenge.value : undefined;
    });
  }

  async prune(): Promise<void> {
    await this.db.write((tx) => tx.nativeDelete(Challenge, { expiresAt: { $lte: this.clock() } }));
  }
}

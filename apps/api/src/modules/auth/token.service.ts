import { analyticsPaths } from '@postern/contracts/analytics';
import { authPaths } from '@postern/contracts/auth';
import { lifetimeMs, rateLimits } from '@postern/contracts/limits';
import type { Database } from '../../db/database';
import type { Tx } from '../../db/tx';
import type { Client } from '../../platform/client';
import { addMilliseconds, type Clock } from '../../platform/clock';
import type { Config } from '../../platform/config';
import { Refusal } from '../../platform/errors';
import { randomSecret, sha256 } from '../../platform/secrets';
import type { LimitService } from '../limits/limit.service';
import { Token } from './auth.entity';

type Purpose = 'sign-in' | 'enroll';

const linkPrefixes: Record<Purpose, string> = {
  'sign-in': `${analyticsPaths.dashboard}?token=`,
  enroll: `${authPaths.login}?enroll=`,
};

/** Issues and checks one-time links. Only a hash of each token is stored. */
export class TokenService {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly limits: LimitService,
  ) {}

  async issueLink(purpose: Purpose): Promise<string> {
    const token = randomSecret();
    const expiresAt = addMilliseconds(this.clock(), lifetimeMs.token);
    await this.db.write((tx) => tx.insert(Token, { hash: sha256(token), purpose, expiresAt }));
    return this.buildLink(purpose, token);
  }

  buildLink(purpose: Purpose, token: string): string {
    return this.config.site.publicUrl + linkPrefixes[purpose] + token;
  }

  spendSignIn(token: string, client: Client): Promise<void> {
    return this.limits.countIfFails(rateLimits.failedSignIn, client, async () => {
      const wasValid = await this.db.write((tx) => this.spend(tx, 'sign-in', token));
      if (!wasValid) throw new Refusal('unauthenticated', 'Invalid token');
    });
  }

  /** Throws unless the token is valid. It stays unspent, so the link still works after a cancelled passkey prompt. */
  checkEnrollment(token: string, client: Client): Promise<void> {
    return this.limits.countIfFails(rateLimits.failedSignIn, client, async () => {
      if (await this.allowsEnrollment(token)) return;
      throw new Refusal(
        'unauthenticated',
        `This enrollment link has expired or was already used. For a new one, run: ${this.config.command} admin enroll`,
      );
    });
  }

  async allowsEnrollment(token: string | undefined): Promise<boolean> {
    if (token === undefined) return false;
    const count = await this.db.read((em) => em.count(Token, this.whereValid('enroll', token)));
    return count > 0;
  }

  /** Marks a valid token as used. It is one conditional UPDATE, so that of two requests only one succeeds. */
  async spend(tx: Tx, purpose: Purpose, token: string): Promise<boolean> {
    return (await tx.nativeUpdate(Token, this.whereValid(purpose, token), { spentAt: this.clock() })) === 1;
  }

  async revokeAll(tx: Tx, purpose?: Purpose): Promise<void> {
    await tx.nativeDelete(Token, purpose ? { purpose } : {});
  }

  async prune(): Promise<void> {
    await this.db.write((tx) => tx.nativeDelete(Token, { expiresAt: { $lte: this.clock() } }));
  }

  private whereValid(purpose: Purpose, token: string): object {
    return { hash: sha256(token), purpose, spentAt: null, expiresAt: { $gt: this.clock() } };
  }
}

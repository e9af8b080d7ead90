import type { Account } from '@postern/contracts/account';
import { lifetimeMs } from '@postern/contracts/limits';
import type { Database } from '../../db/database';
import type { Tx } from '../../db/tx';
import { truncateAddress, type Client } from '../../platform/client';
import { addMilliseconds, type Clock } from '../../platform/clock';
import { sha256 } from '../../platform/secrets';
import type { ActivityService } from '../activity/activity.service';
import { Session } from './auth.entity';
import { describeDevice, describeClient } from './device';

export type SignInMethod = 'a passkey' | 'a one-time link';

/** Stores the operator's sessions, each under the hash of its id. */
export class SessionService {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    readonly cookieSecret: string,
    private readonly activity: ActivityService,
  ) {}

  /**
   * Stores a new session, and returns its sign-in time. A session is never updated afterward, so a request that is
   * still running cannot extend it or bring it back after a logout.
   */
  open(id: string, method: SignInMethod, client: Client): Promise<Date> {
    const signedInAt = this.clock();
    const expiresAt = addMilliseconds(signedInAt, lifetimeMs.session);
    return this.db.write(async (tx) => {
      await tx.insert(Session, {
        hash: sha256(id),
        signedInAt,
        expiresAt,
        device: describeDevice(client),
        network: truncateAddress(client),
      });
      this.activity.record(tx, `Signed in with ${method}`, describeClient(client));
      return signedInAt;
    });
  }

  /** Returns undefined if the session does not exist or has expired. */
  async findSignInTime(id: string): Promise<Date | undefined> {
    const unexpired = { hash: sha256(id), expiresAt: { $gt: this.clock() } };
    return (await this.db.read((em) => em.findOne(Session, unexpired)))?.signedInAt;
  }

  /** Tells whether the session still exists, and began recently enough to add a passkey. */
  async isRecent(tx: Tx, id: string): Promise<boolean> {
    const cutoff = addMilliseconds(this.clock(), -lifetimeMs.freshSignIn);
    const count = await tx.count(Session, { hash: sha256(id), signedInAt: { $gt: cutoff } });
    return count > 0;
  }

  /** The `id` of each listed session is its hash, so the list cannot be used to forge a cookie. */
  async list(currentId: string): Promise<Account['sessions']> {
    const unexpired = { expiresAt: { $gt: this.clock() } };
    const rows = await this.db.read((em) => em.find(Session, unexpired, { orderBy: { signedInAt: 'desc' } }));
    return rows.map(({ hash, device, network, signedInAt }) => ({
      id: hash,
      device,
      network,
      signedInAt: signedInAt.toISOString(),
      isCurrent: hash === sha256(currentId),
    }));
  }

  async end(id: string): Promise<void> {
    await this.db.write((tx) => tx.nativeDelete(Session, { hash: sha256(id) }));
  }

  /** Ends a session that the operator chose from `list`. */
  endByHash(hash: string): Promise<void> {
    return this.db.write(async (tx) => {
      const session = await tx.findOne(Session, { hash });
      if (!session) return;
      tx.remove(session);
      this.activity.record(tx, 'Ended a session', session.device);
    });
  }

  async endAll(tx: Tx, exceptId = ''): Promise<void> {
    await tx.nativeDelete(Session, { hash: { $ne: sha256(exceptId) } });
  }

  async prune(): Promise<void> {
    await this.db.write((tx) => tx.nativeDelete(Session, { expiresAt: { $lte: this.clock() } }));
  }
}

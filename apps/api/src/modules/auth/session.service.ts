import type { Account } from '@postern/contracts/account';
import { lifetimeMs } from '@postern/contracts/limits';
import { networkOf, type Client } from '../../platform/client';
import { later, type Clock } from '../../platform/clock';
import type { Database } from '../../db/database';
import type { Tx } from '../../db/tx';
import { sha256 } from '../../platform/secrets';
import type { ActivityService } from '../activity/activity.service';
import { Session } from './auth.entity';
import { describeDevice, describeClient } from './device';

export type SignInMethod = 'a passkey' | 'a one-time link';

export class SessionService {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    readonly cookieSecret: string,
    private readonly activity: ActivityService,
  ) {}

  /** The only write that a session ever gets, so nothing can extend or revive one. @returns its time */
  open(id: string, method: SignInMethod, client: Client): Promise<Date> {
    const signedInAt = this.clock();
    const expiresAt = later(signedInAt, lifetimeMs.session);
    return this.db.write(async (tx) => {
      await tx.insert(Session, {
        hash: sha256(id),
        signedInAt,
        expiresAt,
        device: describeDevice(client),
        network: networkOf(client),
      });
      this.activity.record(tx, `Signed in with ${method}`, describeClient(client));
      return signedInAt;
    });
  }

  /** When a live session was opened. */
  async findSignInTime(id: string): Promise<Date | undefined> {
    const live = { hash: sha256(id), expiresAt: { $gt: this.clock() } };
    return (await this.db.read((em) => em.findOne(Session, live)))?.signedInAt;
  }

  /** Whether it is live, and was opened recently enough to change the ways in. */
  async isFresh(tx: Tx, id: string): Promise<boolean> {
    return (
      (await tx.count(Session, {
        hash: sha256(id),
        signedInAt: { $gt: later(this.clock(), -lifetimeMs.freshSignIn) },
      })) > 0
    );
  }

  /** Each is listed under its hash, which cannot be turned into a cookie. */
  async list(currentId: string): Promise<Account['sessions']> {
    const live = { expiresAt: { $gt: this.clock() } };
    const rows = await this.db.read((em) => em.find(Session, live, { orderBy: { signedInAt: 'desc' } }));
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

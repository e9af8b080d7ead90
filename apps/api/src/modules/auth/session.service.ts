import type { Account } from '@postern/contracts/account';
import { lifetimeMs } from '@postern/contracts/limits';
import type { Database } from '../../db/database';
import type { Tx } from '../../db/tx';
import type { SignedInActor, SignIn } from '../../platform/actor';
import { truncateAddress, type Client } from '../../platform/client';
import { addMilliseconds, type Clock } from '../../platform/clock';
import { Refusal } from '../../platform/errors';
import { sha256 } from '../../platform/secrets';
import type { ActivityService } from '../activity/activity.service';
import { Session, type PersonRow } from './auth.entity';
import { describeDevice, describeClient } from './device';
import { findPerson, lockPeople, toActor } from './people';

export type SignInMethod = 'a passkey' | 'a one-time link';

/** Stores the sessions, each under the hash of its id. */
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
  open(id: string, personId: number, method: SignInMethod, client: Client): Promise<SignIn> {
    const signedInAt = this.clock();
    const expiresAt = addMilliseconds(signedInAt, lifetimeMs.session);
    return this.db.write(async (tx) => {
      await lockPeople(this.db, tx);
      const person = await findPerson(tx, personId);
      if (!person) throw new Refusal('unauthenticated', 'Failed to verify authentication');
      person.lastSignInAt = signedInAt;
      await tx.insert(Session, {
        hash: sha256(id),
        personId,
        signedInAt,
        expiresAt,
        device: describeDevice(client),
        network: truncateAddress(client),
      });
      this.activity.record(tx, `Signed in with ${method}`, describeClient(client), person);
      return { at: signedInAt, actor: toActor(person) };
    });
  }

  /** Returns undefined if the session does not exist or has expired, or its person was removed. */
  findSignIn(id: string): Promise<SignIn | undefined> {
    return this.db.read(async (em) => {
      const session = await em.findOne(Session, { hash: sha256(id), expiresAt: { $gt: this.clock() } });
      const person = session && (await findPerson(em, session.personId));
      return session && person ? { at: session.signedInAt, actor: toActor(person) } : undefined;
    });
  }

  /** Gives the session's person, if it still exists and began less than five minutes ago. */
  async findRecentPerson(tx: Tx, id: string): Promise<PersonRow | null> {
    const cutoff = addMilliseconds(this.clock(), -lifetimeMs.freshSignIn);
    const session = await tx.findOne(Session, { hash: sha256(id), signedInAt: { $gt: cutoff } });
    return session && findPerson(tx, session.personId);
  }

  /** The `id` of each listed session is its hash, so the list cannot be used to forge a cookie. */
  async list(personId: number, currentId: string): Promise<Account['sessions']> {
    const unexpired = { personId, expiresAt: { $gt: this.clock() } };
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

  /** Ends a session that a person chose from their own `list`. */
  endByHash(hash: string, actor: SignedInActor): Promise<void> {
    return this.db.write(async (tx) => {
      const session = await tx.findOne(Session, { hash, personId: actor.id });
      if (!session) return;
      tx.remove(session);
      this.activity.record(tx, 'Ended a session', session.device, actor);
    });
  }

  async endAll(tx: Tx, personId: number, exceptId = ''): Promise<void> {
    await tx.nativeDelete(Session, { personId, hash: { $ne: sha256(exceptId) } });
  }

  async prune(): Promise<void> {
    await this.db.write((tx) => tx.nativeDelete(Session, { expiresAt: { $lte: this.clock() } }));
  }
}

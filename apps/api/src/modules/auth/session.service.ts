import { lifetimeMs } from '@postern/contracts/limits';
import { later, type Clock } from '../../clock';
import type { Database } from '../../db/database';
import type { Tx } from '../../db/dialect';
import { sha256 } from '../../secrets';
import { Session } from './auth.entity';

export class SessionService {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    readonly cookieSecret: string,
  ) {}

  /** Stores a session once. Saving it again neither extends nor revives it. */
  async save(id: string, signedInAt: Date): Promise<void> {
    const session = { hash: sha256(id), signedInAt, expiresAt: later(signedInAt, lifetimeMs.session) };
    await this.db.write((tx) => tx.qb(Session).insert(session).onConflict('hash').ignore().execute('run'));
  }

  /** When a live session was opened. */
  async signedInAt(id: string): Promise<Date | undefined> {
    const live = { hash: sha256(id), endedAt: null, expiresAt: { $gt: this.clock() } };
    return (await this.db.read((em) => em.findOne(Session, live)))?.signedInAt;
  }

  async end(id: string): Promise<void> {
    await this.db.write((tx) => tx.nativeUpdate(Session, { hash: sha256(id) }, { endedAt: this.clock() }));
  }

  async endAll(tx: Tx): Promise<void> {
    await tx.nativeUpdate(Session, { endedAt: null }, { endedAt: this.clock() });
  }

  async prune(): Promise<void> {
    await this.db.write((tx) => tx.nativeDelete(Session, { expiresAt: { $lte: this.clock() } }));
  }
}

import type { Account } from '@postern/contracts/account';
import { adminAccountSchema, type AdminAccount } from '@postern/contracts/auth';
import { rateLimits } from '@postern/contracts/limits';
import type { StartPage } from '@postern/contracts/team';
import type { Database } from '../../db/database';
import { system, type SignedInActor } from '../../platform/actor';
import type { Client } from '../../platform/client';
import type { Clock } from '../../platform/clock';
import type { Config } from '../../platform/config';
import { Refusal, validate } from '../../platform/errors';
import { Admin, Passkey } from './auth.entity';
import type { Dependencies } from './dependencies';
import { describeClient } from './device';
import { hashPassword, verifyPassword } from './password';
import { findFirstOwner, freeUsername, lockFirstOwner, lockPeople } from './people';
import { recordTeam } from './team-record';

/** Manages a person's own passkeys and start page, and the first owner's recovery password. */
export class AccountService {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly deps: Dependencies,
  ) {}

  async getOverview({ id: personId }: SignedInActor, sessionId: string): Promise<Account> {
    const passkeys = await this.db.read((em) =>
      em.find(Passkey, { personId }, { orderBy: { createdAt: 'asc' } }),
    );
    return {
      passkeys: passkeys.map(({ id, name, createdAt, lastUsedAt }) => ({
        id,
        name,
        createdAt: createdAt.toISOString(),
        lastUsedAt: lastUsedAt?.toISOString() ?? null,
      })),
      sessions: await this.deps.sessions.list(personId, sessionId),
      recovery: await this.getRecoveryState(personId),
      command: this.config.command,
    };
  }

  async setStartPage(startPage: StartPage, { id }: SignedInActor): Promise<void> {
    await this.db.write((tx) => tx.nativeUpdate(Admin, { id }, { startPage }));
  }

  async renamePasskey(id: string, name: string, actor: SignedInActor): Promise<void> {
    await this.db.write((tx) => tx.nativeUpdate(Passkey, { id, personId: actor.id }, { name }));
  }

  /** Removes a passkey and ends its person's other sessions, because the removed passkey may have opened them. */
  removePasskey(id: string, actor: SignedInActor, sessionId: string): Promise<void> {
    return this.db.write(async (tx) => {
      await lockPeople(this.db, tx);
      const passkey = await tx.findOne(Passkey, { id, personId: actor.id });
      if (!passkey) return;
      if ((await tx.count(Passkey, { personId: actor.id })) === 1)
        throw new Refusal('invalid', 'The last passkey cannot be removed. Add another first.');
      tx.remove(passkey);
      await this.deps.sessions.endAll(tx, actor.id, sessionId);
      this.deps.activity.record(tx, 'Removed a passkey', passkey.name, actor);
      await recordTeam(tx, this.clock());
    });
  }

  /** Sets the recovery password, and the username if one is given. Returns the username that now applies. */
  async setPassword(password: string, username?: string): Promise<string> {
    const credentials = validate(adminAccountSchema, { username: username ?? 'admin', password });
    const hash = await hashPassword(credentials.password);
    return this.db.write(async (tx) => {
      const admin = await lockFirstOwner(this.db, tx, this.clock());
      await tx.nativeUpdate(Admin, { id: { $ne: admin.id } }, { password: null });
      admin.password = hash;
      // Someone who knew the old password may have requested an enrollment link with it.
      await this.deps.tokens.revokeAll(tx, admin.id, 'enroll');
      if (username !== undefined) {
        await freeUsername(tx, credentials.username);
        admin.username = credentials.username;
      }
      this.deps.activity.record(tx, 'Set the recovery password', 'From the command line', system);
      await recordTeam(tx, this.clock());
      return admin.username;
    });
  }

  /** Checks the recovery password and mails an enrollment link to the first owner. It never opens a session. */
  async recover({ username, password }: AdminAccount, client: Client): Promise<void> {
    const { activity, limits, outbox, tokens } = this.deps;
    const refusal = new Refusal(
      'unauthenticated',
      'The username or password is wrong, or recovery is not set up.',
    );
    const owner = await limits.countIfFails(rateLimits.failedSignIn, client, async () => {
      const admin = await this.db.read(findFirstOwner);
      // The password is checked even for a wrong username, so the response time does not reveal the right one.
      const isPasswordRight = await verifyPassword(password, admin?.password);
      if (isPasswordRight && username === admin?.username) return admin;
      throw refusal;
    });
    const link = await this.db.write(async (tx) => {
      await lockPeople(this.db, tx);
      // Checking a password is slow, and the password or the address may have changed meanwhile.
      const unchanged = { id: owner.id, password: owner.password, email: owner.email ?? null };
      if ((await tx.count(Admin, unchanged)) === 0) throw refusal;
      activity.record(tx, 'Asked for a recovery link', describeClient(client), owner);
      return tokens.issueLinkFor(tx, 'enroll', owner.id);
    });
    await outbox.channels.sendMailNow({
      to: owner.email ?? undefined,
      subject: `Add a passkey for ${(await this.deps.copy.read()).brand.name}`,
      text: [
        `Open this link within 15 minutes to add a passkey:\n${link}`,
        `It was asked for with the recovery password, from ${describeClient(client)}.`,
        `If that was not you, someone knows the password. Change it with: ${this.config.command} admin password\n`,
      ].join('\n\n'),
    });
  }

  private async getRecoveryState(personId: number): Promise<Account['recovery']> {
    const owner = await this.db.read(findFirstOwner);
    if (owner?.id !== personId) return null;
    if (!owner.password) return 'needs-password';
    return this.config.mail ? 'on' : 'needs-mail';
  }
}

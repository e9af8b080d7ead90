import type { Account, ActivityPage } from '@postern/contracts/account';
import { adminAccountSchema, type AdminAccount } from '@postern/contracts/auth';
import { rateLimits } from '@postern/contracts/limits';
import type { Database } from '../../db/database';
import type { Client } from '../../platform/client';
import type { Clock } from '../../platform/clock';
import type { Config } from '../../platform/config';
import { Refusal, validate } from '../../platform/errors';
import type { ActivityService } from '../activity/activity.service';
import type { CopyService } from '../copy/copy.service';
import type { LimitService } from '../limits/limit.service';
import type { OutboxService } from '../outbox/outbox.service';
import { Admin, Passkey } from './auth.entity';
import { describeClient } from './device';
import { lockOrCreateAdmin } from './lock-admin';
import { hashPassword, verifyPassword } from './password';
import type { SessionService } from './session.service';
import type { TokenService } from './token.service';

interface Dependencies {
  readonly activity: ActivityService;
  readonly copy: CopyService;
  readonly limits: LimitService;
  readonly outbox: OutboxService;
  readonly sessions: SessionService;
  readonly tokens: TokenService;
}

/** Manages the operator's stored passkeys and the recovery password. */
export class AccountService {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly deps: Dependencies,
  ) {}

  listActivity(cursor?: number | null): Promise<ActivityPage> {
    return this.deps.activity.list(cursor);
  }

  async getOverview(sessionId: string): Promise<Account> {
    const passkeys = await this.db.read((em) => em.findAll(Passkey, { orderBy: { createdAt: 'asc' } }));
    return {
      passkeys: passkeys.map(({ id, name, createdAt, lastUsedAt }) => ({
        id,
        name,
        createdAt: createdAt.toISOString(),
        lastUsedAt: lastUsedAt?.toISOString() ?? null,
      })),
      sessions: await this.deps.sessions.list(sessionId),
      recovery: await this.getRecoveryState(),
      command: this.config.command,
    };
  }

  async renamePasskey(id: string, name: string): Promise<void> {
    await this.db.write((tx) => tx.nativeUpdate(Passkey, { id }, { name }));
  }

  /** Removes a passkey and ends every other session, because the removed passkey may have opened them. */
  removePasskey(id: string, sessionId: string): Promise<void> {
    return this.db.write(async (tx) => {
      await this.db.lock(tx, 'admin');
      const passkey = await tx.findOne(Passkey, { id });
      if (!passkey) return;
      if ((await tx.count(Passkey)) === 1)
        throw new Refusal('invalid', 'The last passkey cannot be removed. Add another first.');
      tx.remove(passkey);
      await this.deps.sessions.endAll(tx, sessionId);
      this.deps.activity.record(tx, 'Removed a passkey', passkey.name);
    });
  }

  /** Sets the recovery password, and the username if one is given. Returns the username that now applies. */
  async setPassword(password: string, username?: string): Promise<string> {
    const credentials = validate(adminAccountSchema, { username: username ?? 'admin', password });
    const hash = await hashPassword(credentials.password);
    return this.db.write(async (tx) => {
      const admin = await lockOrCreateAdmin(this.db, tx, this.clock());
      admin.password = hash;
      // Someone who knew the old password may have requested an enrollment link with it.
      await this.deps.tokens.revokeAll(tx, 'enroll');
      if (username !== undefined) admin.username = credentials.username;
      this.deps.activity.record(tx, 'Set the recovery password', 'From the command line');
      return admin.username;
    });
  }

  /** Checks the recovery password and mails an enrollment link to the operator. It never opens a session. */
  async recover({ username, password }: AdminAccount, client: Client): Promise<void> {
    const { activity, limits, outbox, tokens } = this.deps;
    await limits.countIfFails(rateLimits.failedSignIn, client, async () => {
      const [admin] = await this.db.read((em) => em.findAll(Admin, { limit: 1 }));
      // The password is checked even for a wrong username, so the response time does not reveal the right one.
      const isPasswordRight = await verifyPassword(password, admin?.password);
      if (isPasswordRight && username === admin?.username) return;
      throw new Refusal('unauthenticated', 'The username or password is wrong, or recovery is not set up.');
    });
    await this.db.write((tx) =>
      Promise.resolve(activity.record(tx, 'Asked for a recovery link', describeClient(client))),
    );
    const link = await tokens.issueLink('enroll');
    await outbox.sendMailNow({
      subject: `Add a passkey for ${(await this.deps.copy.read()).brand.name}`,
      text: [
        `Open this link within 15 minutes to add a passkey:\n${link}`,
        `It was asked for with the recovery password, from ${describeClient(client)}.`,
        `If that was not you, someone knows the password. Change it with: ${this.config.command} admin password\n`,
      ].join('\n\n'),
    });
  }

  private async getRecoveryState(): Promise<Account['recovery']> {
    const hasPassword = (await this.db.read((em) => em.count(Admin, { password: { $ne: null } }))) > 0;
    if (!hasPassword) return 'needs-password';
    return this.config.mail ? 'on' : 'needs-mail';
  }
}

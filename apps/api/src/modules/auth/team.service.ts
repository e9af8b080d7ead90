import { lifetimeMs } from '@postern/contracts/limits';
import {
  freshSignInRequired,
  type Invitation,
  type Invited,
  type Me,
  type Permission,
  type Person,
  type PersonChange,
} from '@postern/contracts/team';
import type { Database } from '../../db/database';
import type { Tx } from '../../db/tx';
import { requirePermission, system, type Actor, type SignedInActor } from '../../platform/actor';
import type { Clock } from '../../platform/clock';
import type { Config } from '../../platform/config';
import { Refusal } from '../../platform/errors';
import { randomSecret } from '../../platform/secrets';
import type { ActivityService } from '../activity/activity.service';
import type { CopyService } from '../copy/copy.service';
import type { OutboxService } from '../outbox/outbox.service';
import { Admin, Passkey, type PersonRow } from './auth.entity';
import type { PasskeyService } from './passkey.service';
import { findPerson, lockFirstOwner, lockPeople, requirePersonByEmail, toActor } from './people';
import type { SessionService } from './session.service';
import type { TokenService } from './token.service';

interface Dependencies {
  readonly activity: ActivityService;
  readonly copy: CopyService;
  readonly outbox: OutboxService;
  readonly passkeys: PasskeyService;
  readonly sessions: SessionService;
  readonly tokens: TokenService;
}

/** A removed person is a colleague too, with no permissions. */
export interface Colleague extends SignedInActor {
  readonly email: string | null;
}

/** A change comes from a session, which is given by its id, or from a command. */
export type Origin = string | typeof commandLine;

export const commandLine = Symbol('the command line');

function describeRole({ role, mayReadReports }: Pick<PersonRow, 'role' | 'mayReadReports'>): string {
  return role === 'member' && mayReadReports ? 'member who reads reports' : role;
}

/** Invites people, changes their roles and removes them. */
export class TeamService {
  private readonly listeners: ((tx: Tx, person: SignedInActor) => Promise<void>)[] = [];

  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly deps: Dependencies,
  ) {}

  /** The listener runs in the transaction that changes what a person may do. */
  onPermissionsChange(listener: (tx: Tx, person: SignedInActor) => Promise<void>): void {
    this.listeners.push(listener);
  }

  async listColleagues(tx: Tx): Promise<Colleague[]> {
    const rows = await tx.findAll(Admin, { orderBy: { id: 'asc' } });
    return rows.map((row) => ({ ...toActor(row), email: row.email ?? null }));
  }

  async describe(actor: SignedInActor): Promise<Me> {
    const colleagues = await this.db.read((em) => this.listColleagues(em));
    return {
      id: actor.id,
      permissions: [...actor.permissions],
      people: colleagues.map(({ id, name, permissions }) => ({ id, name, permissions: [...permissions] })),
    };
  }

  async list(): Promise<Person[]> {
    const rows = await this.db.read((em) => em.find(Admin, { removedAt: null }, { orderBy: { id: 'asc' } }));
    return rows.map(({ id, name, email, role, mayReadReports, lastSignInAt }) => ({
      id,
      name,
      email: email ?? null,
      role,
      mayReadReports,
      lastSignInAt: lastSignInAt?.toISOString() ?? null,
    }));
  }

  /** Inviting someone again replaces their earlier link. A removed person comes back under their old id. */
  async invite(invitation: Invitation, origin: Origin): Promise<Invited> {
    const { activity, copy, passkeys, tokens } = this.deps;
    const { brand } = await copy.read();
    const email = invitation.email.toLowerCase();
    const link = await this.db.write(async (tx) => {
      const actor = await this.authorize(tx, origin);
      const owner = await lockFirstOwner(this.db, tx, this.clock());
      owner.name ||= brand.founderName || 'Owner';
      const person =
        (await tx.findOne(Admin, { email })) ??
        tx.create(Admin, {
          ...invitation,
          username: email,
          userHandle: randomSecret(),
          createdAt: this.clock(),
        });
      const hasPasskey = person.id !== undefined && (await tx.count(Passkey, { personId: person.id })) > 0;
      if (!person.removedAt && (hasPasskey || person.lastSignInAt || person === owner))
        throw new Refusal('conflict', `${person.name} is already on the team with that address.`);
      Object.assign(person, invitation, { email, removedAt: null, lastSignInAt: null });
      await tx.flush();
      await passkeys.revokeWaysIn(tx, person);
      await this.announce(tx, person);
      activity.record(tx, 'Invited a colleague', `${person.name}, as ${describeRole(person)}`, actor);
      return tokens.issueLinkFor(tx, 'enroll', person.id, lifetimeMs.invitation);
    });
    return { link, ...(await this.mailInvitation({ ...invitation, email }, link, brand.name)) };
  }

  change({ id, ...changes }: PersonChange, origin: Origin): Promise<void> {
    return this.db.write(async (tx) => {
      const actor = await this.authorize(tx, origin);
      const person = await findPerson(tx, id);
      if (!person) throw new Refusal('not-found', 'This person is no longer on the team.');
      const { name = person.name, role = person.role, mayReadReports = person.mayReadReports } = changes;
      const email = changes.email === undefined ? person.email : changes.email?.toLowerCase();
      if (person.email && !email) throw new Refusal('invalid', 'Email is required');
      if (email && (await tx.count(Admin, { email, id: { $ne: id } })) > 0)
        throw new Refusal('conflict', 'Someone else has that address, or had it before they were removed.');
      if (role !== 'owner') await this.stepDown(tx, person, origin);

      const [roleBefore, nameBefore, emailBefore] = [describeRole(person), person.name, person.email];
      if (email && person.username === emailBefore) person.username = email;
      Object.assign(person, { name, email, role, mayReadReports });
      if (name !== nameBefore || (email ?? null) !== (emailBefore ?? null))
        this.deps.activity.record(tx, 'Changed a name or an address', name, actor);
      if (describeRole(person) === roleBefore) return;
      this.deps.activity.record(
        tx,
        'Changed a role',
        `${name}, from ${roleBefore} to ${describeRole(person)}`,
        actor,
      );
      await this.announce(tx, person);
    });
  }

  /** Ends every way in. A repeat by id does nothing. */
  remove(who: { id: number } | { email: string }, origin: Origin): Promise<void> {
    return this.db.write(async (tx) => {
      const actor = await this.authorize(tx, origin);
      const person = await ('id' in who ? findPerson(tx, who.id) : requirePersonByEmail(tx, who.email));
      if (!person) return;
      await this.stepDown(tx, person, origin);
      person.removedAt = this.clock();
      await this.deps.passkeys.revokeWaysIn(tx, person);
      this.deps.activity.record(tx, 'Removed a colleague', person.name, actor);
      await this.announce(tx, person);
    });
  }

  /** Gives the person who acts. A session must have the permission, and be less than five minutes old. */
  async requireFreshSignIn(tx: Tx, origin: Origin, permission: Permission): Promise<Actor> {
    if (origin === commandLine) return system;
    const person = await this.deps.sessions.findRecentPerson(tx, origin);
    if (!person) throw new Refusal('forbidden', freshSignInRequired);
    requirePermission(toActor(person), permission);
    return toActor(person);
  }

  /** The role is read again under the lock, so that two owners cannot remove each other at once. */
  private async authorize(tx: Tx, origin: Origin): Promise<Actor> {
    await lockPeople(this.db, tx);
    return this.requireFreshSignIn(tx, origin, 'team');
  }

  /** Refuses to leave the firm without an owner. One who has never signed in counts only for someone with a shell. */
  private async stepDown(tx: Tx, person: PersonRow, origin: Origin): Promise<void> {
    if (person.role !== 'owner') return;
    const others = await tx.find(Admin, { role: 'owner', removedAt: null, id: { $ne: person.id } });
    if (!others.some(({ lastSignInAt }) => lastSignInAt ?? origin === commandLine))
      throw new Refusal(
        'invalid',
        'The last owner cannot be removed or given another role. First, another owner must have signed in.',
      );
    person.password = null;
  }

  private async announce(tx: Tx, person: PersonRow): Promise<void> {
    for (const listener of this.listeners) await listener(tx, toActor(person));
  }

  /** The mail is not queued, because the queue is stored and the link is a secret. */
  private async mailInvitation(
    { name, email }: Invitation,
    link: string,
    firm: string,
  ): Promise<Omit<Invited, 'link'>> {
    if (!this.config.mail) return { wasMailed: false, mailError: null };
    try {
      await this.deps.outbox.sendMailNow({
        to: email,
        subject: `Your invitation to ${firm}`,
        text: `Hello ${name},\n\nYou are invited to the back office of ${firm}. Open this link to add your passkey. It works once, within three days.\n\n${link}\n`,
      });
      return { wasMailed: true, mailError: null };
    } catch (error) {
      if (error instanceof Refusal) return { wasMailed: false, mailError: error.message };
      throw error;
    }
  }
}

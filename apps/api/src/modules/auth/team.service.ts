import type { Absence } from '@postern/contracts/away';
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
import { createDayFormatter, type Clock } from '../../platform/clock';
import type { Config } from '../../platform/config';
import { Refusal } from '../../platform/errors';
import { randomSecret, sha256 } from '../../platform/secrets';
import type { ListListeners } from '../listeners';
import { Admin, Passkey, type PersonRow } from './auth.entity';
import type { Dependencies } from './dependencies';
import { mergePerson } from './merge-person';
import type { PasskeyService } from './passkey.service';
import {
  describeRole,
  findPerson,
  freeUsername,
  lockFirstOwner,
  lockPeople,
  requirePerson,
  requirePersonByEmail,
  toAbsence,
  toActor,
} from './people';
import { identifyFirm, recordTeam } from './team-record';

/** A removed person is a colleague too, with no permissions. */
export interface Colleague extends SignedInActor, Absence {
  readonly email: string | null;
}

/** A change comes from a session, which is given by its id, or from a command. */
export type Origin = string | typeof commandLine;

export const commandLine = Symbol('the command line');

type IssuedLink = Omit<Invited, 'wasMailed' | 'mailError'>;

async function hasPasskey(tx: Tx, person: PersonRow): Promise<boolean> {
  return (await tx.count(Passkey, { personId: person.id })) > 0;
}

async function hasJoined(tx: Tx, person: PersonRow): Promise<boolean> {
  return Boolean(person.lastSignInAt) || hasPasskey(tx, person);
}

/** Invites people, changes their roles and removes them. */
export class TeamService {
  private readonly toSiteDay: (time: Date) => string;

  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly deps: Dependencies & { readonly passkeys: PasskeyService },
    private readonly listListeners: ListListeners,
  ) {
    this.toSiteDay = createDayFormatter(config.site);
  }

  /** Gives today in the site's time zone, by which a person counts as away. */
  getToday(): string {
    return this.toSiteDay(this.clock());
  }

  /** Gives a value that tells this firm's data from another's. */
  identifyFirm(tx: Tx): Promise<string> {
    return identifyFirm(tx);
  }

  async listColleagues(tx: Tx): Promise<Colleague[]> {
    const rows = await tx.findAll(Admin, { orderBy: { id: 'asc' } });
    return rows.map((row) => ({
      ...toActor(row),
      ...toAbsence(row, this.getToday()),
      email: row.email ?? null,
    }));
  }

  async describe(actor: SignedInActor): Promise<Me> {
    const colleagues = await this.db.read((em) => this.listColleagues(em));
    const { userHandle, startPage } = await this.db.read((em) => em.findOneOrFail(Admin, { id: actor.id }));
    return {
      id: actor.id,
      // The user handle is random, never changes, and is in every backup.
      browserKey: sha256(`browser key ${userHandle}`),
      permissions: [...actor.permissions],
      startPage: startPage ?? 'dashboard',
      timeZone: this.config.site.timeZone,
      people: colleagues.map(({ id, name, permissions, awayUntil, coverId }) => ({
        id,
        name,
        permissions: [...permissions],
        awayUntil,
        coverId,
      })),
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

  /** Inviting someone again replaces their earlier link. A removed person's address may now be anyone's, so it gets a new person. */
  async invite(invitation: Invitation, origin: Origin): Promise<Invited> {
    const { brand } = await this.deps.copy.read();
    const email = invitation.email.toLowerCase();
    const issued = await this.db.write(async (tx) => {
      const actor = await this.authorize(tx, origin);
      const owner = await lockFirstOwner(this.db, tx, this.clock());
      owner.name ||= brand.founderName || 'Owner';
      const invitee = await tx.findOne(Admin, { email, removedAt: null });
      if (invitee && (invitee === owner || (await hasJoined(tx, invitee))))
        throw new Refusal('conflict', `${invitee.name} is already on the team with that address.`);
      await freeUsername(tx, email);
      const person =
        invitee ??
        tx.create(Admin, {
          ...invitation,
          username: email,
          userHandle: randomSecret(),
          createdAt: this.clock(),
        });
      const before = toActor(person);
      Object.assign(person, invitation, { email });
      await tx.flush();
      await this.announceLoss(tx, person, before, actor);
      this.deps.activity.record(
        tx,
        'Invited a colleague',
        `${person.name}, as ${describeRole(person)}`,
        actor,
      );
      return this.replaceWaysIn(tx, person, actor);
    });
    return this.mailLink(issued);
  }

  /** Replaces the link of someone who has not accepted their invitation. */
  async reinvite(id: number, origin: Origin): Promise<Invited> {
    const issued = await this.db.write(async (tx) => {
      const actor = await this.authorize(tx, origin);
      const person = await requirePerson(tx, id);
      if (await hasJoined(tx, person))
        throw new Refusal('conflict', `${person.name} has already accepted the invitation.`);
      this.deps.activity.record(tx, 'Replaced an invitation', person.name, actor);
      return this.replaceWaysIn(tx, person, actor);
    });
    return this.mailLink(issued);
  }

  /** Lets a colleague who has lost every passkey add a new one. They stay the same person, with all that is theirs. */
  async resetPasskeys(id: number, origin: Origin): Promise<Invited> {
    const issued = await this.db.write(async (tx) => {
      const actor = await this.authorize(tx, origin);
      if (id === actor.id)
        throw new Refusal('invalid', 'Add and remove your own passkeys under Settings, Account.');
      const person = await requirePerson(tx, id);
      this.deps.activity.record(tx, 'Revoked every passkey and session', `Of ${person.name}`, actor);
      return this.replaceWaysIn(tx, person, actor);
    });
    return this.mailLink(issued);
  }

  /** Gives the new link, if a change of address has replaced one. */
  async change({ id, isInvited, ...edit }: PersonChange, origin: Origin): Promise<Invited | null> {
    const { activity } = this.deps;
    const issued = await this.db.write(async (tx) => {
      const actor = await this.authorize(tx, origin);
      const person = await requirePerson(tx, id);
      const changes = mergePerson(person, edit);
      const { name = person.name, role = person.role, mayReadReports = person.mayReadReports } = changes;
      const email = changes.email?.toLowerCase();
      if (person.email && changes.email === null) throw new Refusal('invalid', 'Email is required');
      if (role !== 'owner') await this.stepDown(tx, person, origin);

      const before = toActor(person);
      const roleBefore = describeRole(person);
      const isNewAddress = email !== undefined && email !== person.email;
      if (isNewAddress && isInvited && (await hasJoined(tx, person)))
        throw new Refusal(
          'conflict',
          `The invitation to ${person.email} has just been accepted. If that was someone else, remove them.`,
        );
      Object.assign(person, { name, role, mayReadReports });
      if (name !== before.name || isNewAddress)
        activity.record(tx, 'Changed a name or an address', name, actor);
      if (describeRole(person) !== roleBefore)
        activity.record(
          tx,
          'Changed a role',
          `${name}, from ${roleBefore} to ${describeRole(person)}`,
          actor,
        );
      await this.announceLoss(tx, person, before, actor);
      const link = isNewAddress ? await this.moveToAddress(tx, person, email, actor) : null;
      await recordTeam(tx, this.clock());
      return link;
    });
    return issued && this.mailLink(issued);
  }

  /** Ends every way in. A repeat by id does nothing. */
  remove(who: { id: number } | { email: string }, origin: Origin): Promise<void> {
    return this.db.write(async (tx) => {
      const actor = await this.authorize(tx, origin);
      const person = await ('id' in who ? findPerson(tx, who.id) : requirePersonByEmail(tx, who.email));
      if (!person) return;
      await this.stepDown(tx, person, origin);
      const before = toActor(person);
      person.removedAt = this.clock();
      await this.deps.passkeys.revokeWaysIn(tx, person);
      this.deps.activity.record(tx, 'Removed a colleague', person.name, actor);
      await this.announceLoss(tx, person, before, actor);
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

  async announceLoss(tx: Tx, row: PersonRow, before: Actor, by: Actor): Promise<void> {
    const person = toActor(row);
    const lost = before.permissions.filter((permission) => !person.permissions.includes(permission));
    if (lost.length === 0) return;
    if (lost.includes('team')) await this.deps.tokens.revokeIssuedBy(tx, person.id);
    if (lost.includes('inquiries')) await tx.nativeUpdate(Admin, { coverId: person.id }, { coverId: null });
    const loss = { person, lost, hasSignedIn: Boolean(row.lastSignInAt), by };
    for (const listener of this.listListeners('accessLost')) await listener(tx, loss);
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

  /** Whoever reads the old address keeps nothing: its links end, and waiting mail goes to the new one. */
  private async moveToAddress(
    tx: Tx,
    person: PersonRow,
    email: string,
    actor: Actor,
  ): Promise<IssuedLink | null> {
    const { outbox, tokens } = this.deps;
    if ((await tx.count(Admin, { email, removedAt: null })) > 0)
      throw new Refusal('conflict', 'Someone else on the team has that address.');
    await freeUsername(tx, email);
    if (person.username === person.email) person.username = email;
    person.email = email;
    await outbox.readdress(tx, person.id, email);
    const awaitsLink =
      person.id !== actor.id &&
      !(await hasPasskey(tx, person)) &&
      (!person.lastSignInAt || (await tokens.hasEnrollmentLink(tx, person.id)));
    await tokens.revokeAll(tx, person.id);
    return awaitsLink ? this.issueLink(tx, person, actor) : null;
  }

  /** Leaves the person one way in, which is a new link. */
  private async replaceWaysIn(tx: Tx, person: PersonRow, actor: Actor): Promise<IssuedLink> {
    await this.deps.passkeys.revokeWaysIn(tx, person);
    return this.issueLink(tx, person, actor);
  }

  private async issueLink(tx: Tx, person: PersonRow, actor: Actor): Promise<IssuedLink> {
    const options = { validMs: lifetimeMs.invitation, issuerId: actor.id };
    const link = await this.deps.tokens.issueLinkFor(tx, 'enroll', person.id, options);
    return { personId: person.id, name: person.name, email: person.email ?? null, link };
  }

  /** The mail is not queued, because the queue is stored and the link is a secret. */
  private async mailLink(issued: IssuedLink): Promise<Invited> {
    const { name, email, link } = issued;
    if (!this.config.mail || !email) return { ...issued, wasMailed: false, mailError: null };
    const firm = (await this.deps.copy.readOrLastKnown()).brand.name;
    try {
      await this.deps.outbox.channels.sendMailNow({
        to: email,
        subject: `Your invitation to ${firm}`,
        text: `Hello ${name},\n\nYou are invited to the back office of ${firm}. Open this link to add your passkey. It works once, within three days.\n\n${link}\n`,
      });
      return { ...issued, wasMailed: true, mailError: null };
    } catch (error) {
      if (error instanceof Refusal) return { ...issued, wasMailed: false, mailError: error.message };
      throw error;
    }
  }
}

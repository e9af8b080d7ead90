import { listPermissions, roles } from '@postern/contracts/team';
import type { Database } from '../../db/database';
import type { RevocationRow } from '../../db/revocations';
import type { Tx } from '../../db/tx';
import { system } from '../../platform/actor';
import type { Clock } from '../../platform/clock';
import type { Config } from '../../platform/config';
import { randomSecret } from '../../platform/secrets';
import type { OutboxService } from '../outbox/outbox.service';
import { Admin, Passkey, type PersonRow } from './auth.entity';
import { describeRole, findFirstOwner, freeUsername, toActor } from './people';
import { identifyFirm, personAccess, type Access } from './team-record';
import type { TeamService } from './team.service';

const nameOf = ({ name }: PersonRow): string => name || 'The first owner';

const readsReports = (person: Access | PersonRow): boolean => listPermissions(person).includes('reports');

/** Gives each person in restored data no more than both the backup and the replaced data gave them. */
export class RestoredTeamService {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly team: TeamService,
    private readonly outbox: OutboxService,
  ) {}

  revokeAgain(revocations: readonly RevocationRow[]): Promise<string[]> {
    const latest = personAccess.pick(revocations);
    return this.db.write(async (tx) => {
      const people = await tx.find(Admin, { removedAt: null }, { orderBy: { id: 'asc' } });
      const owners = people.filter(({ role }) => role === 'owner');
      const changes = people.flatMap((person) => {
        const access = latest.get(person.userHandle);
        return access ? [{ person, access, before: toActor(person) }] : [];
      });
      const lines: string[] = [];
      for (const { person, access } of changes) lines.push(...(await this.restrict(tx, person, access)));
      for (const { person, access } of changes) await this.rename(tx, person, access.username);
      if (owners.some(({ role, removedAt }) => removedAt ?? role !== 'owner'))
        lines.push(...(await this.keepAnOwner(tx, latest)));
      for (const { person, before } of changes) await this.team.announceLoss(tx, person, before, system);
      return lines;
    });
  }

  /** Gives a line for each person, with their ways in. */
  describe(): Promise<string[]> {
    return this.db.read(async (em) => {
      const passkeys = await em.findAll(Passkey, { orderBy: { createdAt: 'asc' } });
      const people = await em.find(Admin, { removedAt: null }, { orderBy: { id: 'asc' } });
      if (people.length === 0)
        return [`Nobody yet. To add the first owner, run: ${this.config.command} admin enroll`];
      return people.map((person) => {
        const names = passkeys.filter(({ personId }) => personId === person.id).map(({ name }) => name);
        const enroll = `${this.config.command} admin enroll${person.email ? ` --user ${person.email}` : ''}`;
        return [
          `${[nameOf(person), person.email, describeRole(person)].filter(Boolean).join(', ')}.`,
          ...(person.password ? ['Has a recovery password.'] : []),
          names.length > 0 ? `Passkeys: ${names.join(', ')}.` : `No passkey. To add one, run: ${enroll}`,
        ].join(' ');
      });
    });
  }

  private async restrict(tx: Tx, person: PersonRow, access: Access): Promise<string[]> {
    const name = nameOf(person);
    if (access.isRemoved) {
      Object.assign(person, { removedAt: this.clock(), password: null });
      await tx.nativeDelete(Passkey, { personId: person.id });
      return [`${name} was removed.`];
    }
    const lines: string[] = [];
    const roleBefore = describeRole(person);
    const mayReadReports = readsReports(person) && readsReports(access);
    // The roles are listed from the highest to the lowest.
    if (roles.indexOf(access.role) > roles.indexOf(person.role)) person.role = access.role;
    if (person.role === 'member') person.mayReadReports = mayReadReports;
    if (describeRole(person) !== roleBefore) lines.push(`${name} became a ${describeRole(person)}.`);

    const password = person.role === 'owner' ? access.password : null;
    if (person.password && person.password !== password)
      lines.push(`${name}: the recovery password changed.`);
    person.password = password;

    if (access.email && access.email !== person.email) {
      if (person.email) lines.push(`${name} moved from ${person.email} to ${access.email}.`);
      person.email = access.email;
      await this.outbox.readdress(tx, person.id, access.email);
    }

    const passkeys = await tx.find(Passkey, { personId: person.id });
    const removed = passkeys.filter(({ id }) => !access.passkeys.some((kept) => kept.id === id));
    tx.remove(removed);
    // Someone who has replaced every passkey would otherwise be locked out.
    if (removed.length > 0 && removed.length === passkeys.length) await this.addPasskeys(tx, person, access);
    return [...lines, ...removed.map((passkey) => `${name}: the passkey ${passkey.name} was removed.`)];
  }

  /** If no owner is left who can sign in, those who took over stay owners. */
  private async keepAnOwner(tx: Tx, latest: ReadonlyMap<string, Access>): Promise<string[]> {
    await tx.flush();
    const owners = await tx.find(Admin, { role: 'owner', removedAt: null });
    if ((await tx.count(Passkey, { personId: owners.map(({ id }) => id) })) > 0) return [];
    const firm = await identifyFirm(tx);
    const lines: string[] = [];
    for (const [userHandle, access] of latest) {
      if (access.firm !== firm || access.role !== 'owner' || access.isRemoved) continue;
      const person = (await tx.findOne(Admin, { userHandle })) ?? (await this.addOwner(tx, userHandle));
      if (person.removedAt) continue;
      Object.assign(person, {
        name: access.name,
        email: access.email,
        password: access.password,
        role: 'owner',
      });
      await this.rename(tx, person, access.username);
      await this.addPasskeys(tx, person, access);
      lines.push(`${nameOf(person)} took over as an owner.`);
    }
    await tx.flush();
    if (!(await findFirstOwner(tx))) await this.addOwner(tx, randomSecret());
    return lines;
  }

  private async addOwner(tx: Tx, userHandle: string): Promise<PersonRow> {
    const owner = { name: 'Owner', role: 'owner', mayReadReports: false, createdAt: this.clock() } as const;
    const person = tx.create(Admin, { ...owner, userHandle, username: randomSecret() });
    await tx.flush();
    return person;
  }

  private async addPasskeys(tx: Tx, person: PersonRow, { passkeys }: Access): Promise<void> {
    const unused = { personId: person.id, counter: 0, transports: [], createdAt: this.clock() };
    for (const passkey of passkeys)
      if ((await tx.count(Passkey, { id: passkey.id })) === 0) tx.create(Passkey, { ...passkey, ...unused });
  }

  /** A username that a colleague still has is left to them. */
  private async rename(tx: Tx, person: PersonRow, username: string): Promise<void> {
    if (person.removedAt || person.username === username) return;
    await tx.flush();
    await freeUsername(tx, username);
    if ((await tx.count(Admin, { username })) === 0) person.username = username;
  }
}

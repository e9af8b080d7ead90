import type { Absence } from '@postern/contracts/away';
import { listPermissions } from '@postern/contracts/team';
import type { Database } from '../../db/database';
import type { Tx } from '../../db/tx';
import type { SignedInActor } from '../../platform/actor';
import { Refusal } from '../../platform/errors';
import { randomSecret } from '../../platform/secrets';
import { Admin, type PersonRow } from './auth.entity';

/** Every transaction that changes a person, or gives one a way in, takes this lock first. */
export function lockPeople(db: Database, tx: Tx): Promise<void> {
  return db.lock(tx, 'admin');
}

export function toActor(person: PersonRow): SignedInActor {
  return { id: person.id, name: person.name, permissions: person.removedAt ? [] : listPermissions(person) };
}

export function toAbsence({ awayUntil, coverId, removedAt }: PersonRow, today: string): Absence {
  const isAway = awayUntil && awayUntil >= today && !removedAt;
  return isAway ? { awayUntil, coverId: coverId ?? null } : { awayUntil: null, coverId: null };
}

export function describeRole({ role, mayReadReports }: Pick<PersonRow, 'role' | 'mayReadReports'>): string {
  return role === 'member' && mayReadReports ? 'member who reads flaw reports' : role;
}

export function findPerson(tx: Tx, id: number | null | undefined): Promise<PersonRow | null> {
  return tx.findOne(Admin, { id: id ?? 0, removedAt: null });
}

export async function requirePerson(tx: Tx, id: number): Promise<PersonRow> {
  const person = await findPerson(tx, id);
  if (!person) throw new Refusal('not-found', 'This person is no longer on the team.');
  return person;
}

/** The first owner is the one who has been on the team longest. */
export function findFirstOwner(tx: Tx): Promise<PersonRow | null> {
  return tx.findOne(Admin, { role: 'owner', removedAt: null }, { orderBy: { id: 'asc' } });
}

/** Takes the lock on people, and gives the first owner. A new installation gets that row on first use. */
export async function lockFirstOwner(db: Database, tx: Tx, now: Date): Promise<PersonRow> {
  await lockPeople(db, tx);
  const existing = await findFirstOwner(tx);
  if (existing) return existing;
  const owner = tx.create(Admin, {
    username: 'admin',
    userHandle: randomSecret(),
    createdAt: now,
    name: '',
    role: 'owner',
    mayReadReports: false,
  });
  await tx.flush();
  return owner;
}

/** A username is unique, so a removed person gives theirs up when someone else needs it. */
export async function freeUsername(tx: Tx, username: string): Promise<void> {
  await tx.nativeUpdate(Admin, { username, removedAt: { $ne: null } }, { username: randomSecret() });
}

export async function requirePersonByEmail(tx: Tx, email: string): Promise<PersonRow> {
  const person = await tx.findOne(Admin, { email: email.trim().toLowerCase(), removedAt: null });
  if (!person) throw new Refusal('not-found', `Nobody on the team has the address ${email}.`);
  return person;
}

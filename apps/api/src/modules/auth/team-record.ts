import { RevocationKind } from '../../db/revocations';
import type { Tx } from '../../db/tx';
import { Admin, Passkey, type PersonRow } from './auth.entity';

/** Everything that lets a person in, and what they may then do. */
export interface Access extends Pick<PersonRow, 'name' | 'username' | 'role' | 'mayReadReports'> {
  readonly firm: string;
  readonly email: string | null;
  readonly password: string | null;
  readonly isRemoved: boolean;
  readonly passkeys: readonly { id: string; name: string; host: string; publicKey: string }[];
}

/** The subject is the person's user handle. */
export const personAccess = new RevocationKind<Access>('person');

/** The first person's user handle is random and never changes, so it tells this firm's data from another's. */
export async function identifyFirm(tx: Tx): Promise<string> {
  const [first] = await tx.findAll(Admin, { orderBy: { id: 'asc' }, limit: 1 });
  return first?.userHandle ?? '';
}

/** Call this after any change of a role, an address, a passkey or the password, so that no restore undoes it. */
export async function recordTeam(tx: Tx, now: Date): Promise<void> {
  await tx.flush();
  const firm = await identifyFirm(tx);
  const asStored = { orderBy: { id: 'asc' }, disableIdentityMap: true } as const;
  const passkeys = await tx.findAll(Passkey, asStored);
  for (const person of await tx.findAll(Admin, asStored)) {
    const access = {
      firm,
      name: person.name,
      username: person.username,
      email: person.email ?? null,
      password: person.password ?? null,
      role: person.role,
      mayReadReports: person.mayReadReports,
      isRemoved: Boolean(person.removedAt),
      passkeys: passkeys
        .filter(({ personId }) => personId === person.id)
        .map(({ id, name, host, publicKey }) => ({ id, name, host, publicKey })),
    };
    await personAccess.record(tx, person.userHandle, access, now);
  }
}

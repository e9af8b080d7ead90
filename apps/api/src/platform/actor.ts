import { permissions, type Permission } from '@postern/contracts/team';
import { Refusal } from './errors';

/** The person for whom a service acts. */
export interface Actor {
  readonly id: number | null;
  /** The name is empty while the firm has one person. */
  readonly name: string;
  readonly permissions: readonly Permission[];
}

export interface SignedInActor extends Actor {
  readonly id: number;
}

/** A session's person is read again for each request, so a change of role applies at once. */
export interface SignIn {
  readonly at: Date;
  readonly actor: SignedInActor;
}

/** Commands and jobs act as nobody, and may do anything. */
export const system: Actor = { id: null, name: '', permissions };

export function may(
  actor: Pick<Actor, 'permissions'> | undefined,
  permission: Permission | undefined,
): boolean {
  return permission !== undefined && actor !== undefined && actor.permissions.includes(permission);
}

export function notPermitted(): Refusal {
  return new Refusal('forbidden', 'Your role does not allow this. An owner can change it.');
}

export function requirePermission(actor: Actor, permission: Permission): void {
  if (!may(actor, permission)) throw notPermitted();
}

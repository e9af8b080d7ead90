import { permissionByKind } from '@postern/contracts/team';
import { kinds, type Kind } from '@postern/contracts/workflow';
import type { Tx } from '../../../db/tx';
import { may, type Actor } from '../../../platform/actor';
import { Refusal } from '../../../platform/errors';
import { Message, type MessageRow } from './inbox.entity';

export function mayOpen(actor: Pick<Actor, 'permissions'>, kind: Kind): boolean {
  return may(actor, permissionByKind[kind]);
}

/** Says whether the person with this id may be given a message of this kind, or one of its tasks. */
export function mayBeGiven(team: readonly Actor[], id: number | null | undefined, kind: Kind): boolean {
  return team.some((person) => person.id === id && mayOpen(person, kind));
}

export function listVisibleKinds(actor: Actor): Kind[] {
  return kinds.filter((kind) => mayOpen(actor, kind));
}

/** Gives the SQL condition for the messages that a person may open. With every kind, it leaves the indexes covering. */
export function visibleSql(actor: Actor): string {
  const visible = listVisibleKinds(actor);
  return visible.length === kinds.length ? 'true' : `kind in ('${visible.join("', '")}')`;
}

/** A message that the person may not open is answered as one that does not exist. */
export async function requireMessage(tx: Tx, id: number, actor: Actor): Promise<MessageRow> {
  const message = await tx.findOne(Message, { id, kind: listVisibleKinds(actor) });
  if (!message) throw new Refusal('not-found', 'This message does not exist. It may have been deleted.');
  return message;
}

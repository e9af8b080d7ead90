import { permissionByKind } from '@postern/contracts/team';
import type { Tx } from '../../../db/tx';
import { may, type Actor } from '../../../platform/actor';
import { Refusal } from '../../../platform/errors';
import { Message, type MessageRow } from './inbox.entity';

type Kind = MessageRow['kind'];

export function mayOpen(actor: Pick<Actor, 'permissions'>, kind: Kind): boolean {
  return may(actor, permissionByKind[kind]);
}

export function listVisibleKinds(actor: Actor): Kind[] {
  return (['enquiry', 'report'] as const).filter((kind) => mayOpen(actor, kind));
}

/** Gives the SQL condition for the messages that a person may open. With every kind, it leaves the indexes covering. */
export function visibleSql(actor: Actor): string {
  const kinds = listVisibleKinds(actor);
  return kinds.length > 1 ? 'true' : `kind = '${kinds[0] ?? ''}'`;
}

/** A message that the person may not open is answered as one that does not exist. */
export async function requireMessage(tx: Tx, id: number, actor: Actor): Promise<MessageRow> {
  const message = await tx.findOne(Message, { id, kind: listVisibleKinds(actor) });
  if (!message) throw new Refusal('not-found', 'This message does not exist. It may have been deleted.');
  return message;
}

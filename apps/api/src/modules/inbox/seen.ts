import type { MessageChange } from '@postern/contracts/inbox';
import type { Tx } from '../../db/tx';
import type { Actor } from '../../platform/actor';
import { Refusal } from '../../platform/errors';
import type { Colleague } from '../auth/team.service';
import { MessageEntry } from './inbox.entity';

/** Refuses a change if a colleague has changed the message since the sender last saw it. */
export async function requireSeen(
  tx: Tx,
  { id, seenEntryId }: Pick<MessageChange, 'id' | 'seenEntryId'>,
  actor: Actor,
  team: readonly Colleague[],
): Promise<void> {
  if (seenEntryId === undefined) return;
  const unseen = await tx.findOne(
    MessageEntry,
    { message: id, isNote: false, id: { $gt: seenEntryId }, personId: { $ne: actor.id } },
    { orderBy: { id: 'desc' } },
  );
  const colleague = team.find((person) => person.id === unseen?.personId);
  if (unseen && colleague)
    throw new Refusal(
      'conflict',
      `${colleague.name} has changed this message: ${unseen.text}. Your change was not made.`,
    );
}

// A message that nobody has read is unread for everyone. Its first reader leaves a mark for each colleague. So an
// arrival writes nothing for each person, a firm of one has no marks, and a new colleague inherits no backlog.
import type { Message as ApiMessage } from '@postern/contracts/inbox';
import type { Tx } from '../../../db/tx';
import type { Actor } from '../../../platform/actor';
import type { Colleague } from '../../auth/team.service';
import { UnreadMark, type MessageRow } from '../store/inbox.entity';
import { mayOpen } from '../store/visibility';

async function findMarkedIds(tx: Tx, ids: readonly number[], { id: personId }: Actor): Promise<Set<number>> {
  const marks = await tx.find(UnreadMark, { personId: personId ?? 0, message: [...ids] });
  return new Set(marks.map(({ message }) => message.id));
}

/** Gives the messages with this person's `isRead`. */
export async function asReadBy(tx: Tx, messages: readonly ApiMessage[], actor: Actor): Promise<ApiMessage[]> {
  const marked = await findMarkedIds(
    tx,
    messages.map(({ id }) => id),
    actor,
  );
  return messages.map((message) => (marked.has(message.id) ? { ...message, isRead: false } : message));
}

/** Marks a message read or unread for one person, and says whether that changed anything. */
export async function setRead(
  tx: Tx,
  message: MessageRow,
  isRead: boolean,
  actor: Actor,
  team: readonly Colleague[],
): Promise<boolean> {
  const readers = team.filter((person) => mayOpen(person, message.kind)).map(({ id }) => id);
  const marks = message.isRead ? await tx.find(UnreadMark, { message }) : [];
  const unreadBy = message.isRead ? marks.map(({ personId }) => personId) : readers;
  const wasRead = message.isRead && !unreadBy.some((id) => id === actor.id);
  if (wasRead === isRead) return false;

  // The system acts for every reader, and a person for themselves alone.
  const affected = actor.id === null ? readers : [actor.id];
  const stillUnread = readers.filter((id) => (affected.includes(id) ? !isRead : unreadBy.includes(id)));
  message.isRead = isRead || stillUnread.length < readers.length;
  if (marks.length > 0) await tx.nativeDelete(UnreadMark, { message });
  if (message.isRead && stillUnread.length > 0)
    await tx.insertMany(
      UnreadMark,
      stillUnread.map((personId) => ({ personId, message: message.id })),
    );
  return true;
}

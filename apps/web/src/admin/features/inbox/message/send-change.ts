import {
  toTriageFields,
  type Message,
  type MessageChange,
  type TriageFields,
} from '@postern/contracts/inbox';
import { pickFields, sendEdit } from '../../../shared/send-edit';

/**
 * Changes a message, and says whether that was saved. `send` is a mutation's `mutateAsync`, which reports its own errors.
 * @param seen is needed only if the page has shown other values since the person chose theirs
 */
export function sendChange(
  send: (change: MessageChange) => Promise<unknown>,
  message: Message,
  changes: Partial<TriageFields>,
  seen = pickFields(toTriageFields(message), changes),
): Promise<boolean> {
  const { id } = message;
  const name = `message-${id}-${Object.keys(changes).join()}`;
  return sendEdit<TriageFields, unknown>(name, { mine: changes, seen }, ({ mine, ...earlier }) =>
    send({ id, ...mine, ...earlier, seenActiveAt: changes.status && message.activeAt }),
  ).then(
    () => true,
    () => false,
  );
}

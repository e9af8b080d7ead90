import type { Message } from '@postern/contracts/inbox';
import { permissionByKind } from '@postern/contracts/team';
import type { ReactNode } from 'react';
import { Select } from '../../../../ui/field';
import { trpc } from '../../../shared/trpc';
import { useMe } from '../../../shared/use-me';
import { sendChange } from '../message/send-change';

export function AssigneeSelect({ message }: { message: Message }): ReactNode {
  const { id, kind } = message;
  const { people } = useMe();
  const assign = trpc.inbox.change.useMutation({ scope: { id: `message-${id}` } });
  if (people.length === 1) return null;
  return (
    <Select
      label="Assigned To"
      value={(assign.isPending ? assign.variables : message).assigneeId ?? ''}
      onChange={({ target }) =>
        void sendChange(assign.mutateAsync, message, { assigneeId: Number(target.value) || null })
      }
    >
      <option value="">Nobody</option>
      {people
        .filter(({ permissions }) => permissions.includes(permissionByKind[kind]))
        .map((person) => (
          <option key={person.id} value={person.id}>
            {person.name}
          </option>
        ))}
    </Select>
  );
}

import type { Message } from '@postern/contracts/inbox';
import type { ReactNode } from 'react';
import { Select } from '../../../../ui/field';
import { trpc } from '../../../shared/trpc';
import { useHasTeam } from '../../../shared/use-me';
import { sendChange } from '../message/send-change';
import { PersonOptions } from './person-options';

export function AssigneeSelect({ message }: { message: Message }): ReactNode {
  const { id, kind } = message;
  const hasTeam = useHasTeam();
  const assign = trpc.inbox.change.useMutation({ scope: { id: `message-${id}` } });
  if (!hasTeam) return null;
  return (
    <Select
      label="Assigned To"
      value={(assign.isPending ? assign.variables : message).assigneeId ?? ''}
      onChange={({ target }) =>
        void sendChange(assign.mutateAsync, message, { assigneeId: Number(target.value) || null })
      }
    >
      <option value="">Nobody</option>
      <PersonOptions kind={kind} />
    </Select>
  );
}

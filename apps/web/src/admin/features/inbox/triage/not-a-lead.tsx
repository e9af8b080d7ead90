import { toTriageFields, type MessagePageData } from '@postern/contracts/inbox';
import { keepOtherForDays } from '@postern/contracts/routing';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../../ui/button';
import { Toggle } from '../../../../ui/field';
import { textActions } from '../../../shared/page.css';
import { trpc, trpcClient } from '../../../shared/trpc';
import { useMay } from '../../../shared/use-me';
import { showUndoToast } from '../../../shared/undo-toast';
import { getAddress } from '../message/get-address';

/** Other keeps no assignee, spam mark or person of a task, so those are set again. */
async function bringBack({ message, tasks }: MessagePageData, rememberedEmail: string | null): Promise<void> {
  const { id, kind } = message;
  const { assigneeId, isSpam } = toTriageFields(message);
  await trpcClient.inbox.reclassify.mutate({ id, kind });
  await trpcClient.inbox.change.mutate({ id, assigneeId, isSpam });
  for (const { id: taskId, personId } of tasks)
    if (personId) await trpcClient.task.change.mutate({ id: taskId, personId });
  if (rememberedEmail) await trpcClient.mail.forgetSender.mutate({ email: rememberedEmail });
}

export function NotALead({
  details,
  onMoved,
}: {
  details: MessagePageData;
  onMoved: () => unknown;
}): ReactNode {
  const { message } = details;
  const [remembersSender, setRemembersSender] = useState(false);
  const email = getAddress(message);
  const mayUndo = useMay('otherMail');
  const move = trpc.inbox.reclassify.useMutation({
    onSuccess() {
      showUndoToast(
        'Moved to Other',
        `It is in no figure, and is deleted after ${keepOtherForDays} days.${mayUndo ? '' : ' An owner can bring it back.'}`,
        mayUndo ? () => bringBack(details, remembersSender ? email : null) : undefined,
      );
      return onMoved();
    },
  });
  return (
    <div className={textActions}>
      <Button
        look="text"
        disabled={move.isPending}
        onClick={() => move.mutate({ id: message.id, kind: 'other', remembersSender })}
      >
        Not a Lead
      </Button>
      {email && (
        <Toggle
          label="Remember the sender"
          checked={remembersSender}
          onChange={({ target }) => setRemembersSender(target.checked)}
        />
      )}
    </div>
  );
}

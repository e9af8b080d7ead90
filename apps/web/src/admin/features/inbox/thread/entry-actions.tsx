import { messagePath, roomPaths } from '@postern/contracts/admin-paths';
import { dailyBackupsKept } from '@postern/contracts/limits';
import { withId, type Attachment, type ThreadEntry } from '@postern/contracts/thread';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { Confirm } from '../../../../ui/confirm';
import { showToast } from '../../../../ui/toaster';
import { repeatOnceOptions, slowCallOptions, trpc } from '../../../shared/trpc';

const whatStays = `The copy in your mailbox stays, and backups hold it for up to ${dailyBackupsKept} more days. This cannot be undone.`;

interface DeleteEntryProps {
  readonly id: number;
  readonly entryId: number | null;
  readonly author: string;
}

export function DeleteEntry({ id, entryId, author }: DeleteEntryProps): ReactNode {
  const remove = trpc.thread.deleteEntry.useMutation();
  return (
    <Confirm
      look="text"
      label="Delete Entry"
      question={entryId === null ? 'Delete the first message?' : `Delete this entry by ${author}?`}
      disabled={remove.isPending}
      onConfirm={() => remove.mutate({ id, entryId })}
    >
      Its text and files go, and so do later quotations of it and the kept originals of later mails.{' '}
      {whatStays}
    </Confirm>
  );
}

export function DeleteFile({ id, file }: { id: number; file: Attachment }): ReactNode {
  const remove = trpc.thread.deleteFile.useMutation();
  return (
    <Confirm
      look="text"
      label="Delete File"
      question={`Delete ${file.name}?`}
      disabled={remove.isPending}
      onConfirm={() => remove.mutate({ id, fileId: file.id })}
    >
      Every copy of it in this thread goes, and so do the kept originals that hold it. {whatStays}
    </Confirm>
  );
}

export function MoveToRoom({
  file,
  ...move
}: Omit<DeleteEntryProps, 'author'> & { file?: Attachment }): ReactNode {
  const navigate = useNavigate();
  const moveIn = trpc.room.moveIn.useMutation({ ...slowCallOptions, ...repeatOnceOptions });
  function confirm(): void {
    // The entry leaves the page before the answer comes, so the toast cannot wait on this component.
    moveIn.mutateAsync({ ...move, fileId: file?.id }).then(
      () =>
        showToast({
          title: 'Moved into the room',
          description: 'Delete the copy in your mailbox too.',
          action: { label: 'Open', run: () => void navigate(withId(roomPaths.room, move.id)) },
        }),
      () => undefined,
    );
  }
  return (
    <Confirm
      look="text"
      label={file ? 'Move File to Room' : 'Move to Room'}
      question={`Move ${file?.name ?? 'this entry'} into the room?`}
      disabled={moveIn.isPending}
      onConfirm={confirm}
    >
      It is sealed there for the firm alone, until the room closes. A room is opened if there is none. It is
      then deleted from this thread, with its later copies. {whatStays}
    </Confirm>
  );
}

export function canSplit({ mergedId, direction, address, isOnPage }: ThreadEntry): boolean {
  return mergedId !== null || (direction === 'in' && address !== null && !isOnPage);
}

export function SplitOff({ id, entry }: { id: number; entry: ThreadEntry }): ReactNode {
  const navigate = useNavigate();
  const split = trpc.inbox.split.useMutation({
    onSuccess: (newId) =>
      showToast({
        title: `Split off as #${newId}`,
        description: 'It has a thread of its own.',
        action: { label: 'Open', run: () => void navigate(messagePath(newId)) },
      }),
  });
  return (
    <Confirm
      look="text"
      label="Split Off"
      question={entry.mergedId === null ? 'Split this mail off?' : `Split #${entry.mergedId} off again?`}
      disabled={split.isPending}
      onConfirm={() => split.mutate({ id, entryId: entry.id })}
    >
      {entry.mergedId === null
        ? 'It begins a thread of its own, with the later mail that belongs to it.'
        : 'It goes back to where it was, with what it brought and the later mail that belongs to it.'}
    </Confirm>
  );
}

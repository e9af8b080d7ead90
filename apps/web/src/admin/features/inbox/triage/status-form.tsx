import type { MessagePageData } from '@postern/contracts/inbox';
import { statusesByKind } from '@postern/contracts/workflow';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { Button } from '../../../../ui/button';
import { Input } from '../../../../ui/field';
import { note } from '../../../../ui/text.css';
import { dismissErrorToast } from '../../../../ui/toast-store';
import { showToast } from '../../../../ui/toaster';
import { capitalize } from '../../../shared/format';
import { trpc } from '../../../shared/trpc';
import { wasRefused } from '../../../shared/trpc-errors';
import { AssigneeSelect } from './assignee-select';
import { statusButton, statusButtons, statusLine } from '../message/inbox.css';
import { sendChange } from '../message/send-change';
import { LostReason } from './lost-reason';
import { shortFields } from './triage.css';
import { useAutosave } from './use-autosave';

/** The status and its fields all save by themselves, and one line says how that stands. */
export function StatusForm({ message, undoableMove }: MessagePageData): ReactNode {
  const { id, kind, status } = message;
  // Mutations of one scope run in turn, so a slow connection cannot swap two changes.
  const inOrder = { scope: { id: `message-${id}` } };
  const move = trpc.inbox.change.useMutation(inOrder);
  const undo = trpc.inbox.undoMove.useMutation(inOrder);
  const edit = trpc.inbox.change.useMutation(inOrder);
  const { props, field, hasUnsavedEdits, saveNow } = useAutosave(message, edit.mutateAsync);

  // A request whose answer was lost may have taken effect, so a failure stops counting once the message shows that.
  const isUndoLatest = undo.submittedAt > move.submittedAt;
  const isShown = move.isError && move.variables.status === status;
  const [lastShownAt, setLastShownAt] = useState(0);
  if (isShown && lastShownAt !== move.submittedAt) setLastShownAt(move.submittedAt);
  const isMoveUnsaved = !isUndoLatest && move.isError && lastShownAt !== move.submittedAt;
  const isUndoUnsaved = isUndoLatest && undo.isError && undo.variables.entryId === undoableMove?.id;
  const hasFailed = isMoveUnsaved || isUndoUnsaved || (edit.isError && hasUnsavedEdits);
  const isPending = move.isPending || undo.isPending || edit.isPending;
  const wasSaved = edit.isSuccess || (isUndoLatest ? undo.isSuccess : !move.isIdle);

  let state = 'Saves automatically.';
  if (isPending) state = 'Saving...';
  else if (hasFailed || hasUnsavedEdits) state = 'Not saved yet.';
  else if (wasSaved) state = 'Saved.';

  function tryAgain(): void {
    dismissErrorToast();
    // The repeat names the status that was seen at first, so it cannot overwrite one that has come since.
    if (isMoveUnsaved)
      void sendChange(move.mutateAsync, message, { status: move.variables.status }, move.variables.seen);
    if (isUndoUnsaved) undo.mutate(undo.variables);
    saveNow();
  }

  const hasRefusal = [move, undo, edit].some(({ error }) => wasRefused(error));
  const resume = useEffectEvent(() => void (hasFailed && !isPending && !hasRefusal && tryAgain()));
  const warnOfLostMove = useEffectEvent(() => {
    if (!isMoveUnsaved && !isUndoUnsaved) return;
    const title = `A change to message #${id} was not confirmed`;
    showToast({ variant: 'destructive', title, description: 'Open it again, and check its status.' });
  });
  useEffect(() => {
    const onOnline = (): void => resume();
    addEventListener('online', onOnline);
    return () => {
      removeEventListener('online', onOnline);
      warnOfLostMove();
    };
  }, []);

  const hasMovedAfterAll = move.isError && !isUndoLatest && !hasFailed;
  useEffect(() => {
    if (hasMovedAfterAll) dismissErrorToast();
  }, [hasMovedAfterAll]);

  return (
    <div>
      <div>
        <div role="group" aria-label="Status" className={statusButtons}>
          {statusesByKind[kind].map((next) => (
            <button
              key={next}
              type="button"
              aria-pressed={next === status}
              onClick={() => {
                if (next !== status || isPending || move.isError || undo.isError)
                  void sendChange(move.mutateAsync, message, { status: next });
              }}
              className={statusButton}
            >
              {capitalize(next)}
            </button>
          ))}
        </div>
        <div className={statusLine}>
          <p role="status" className={note}>
            {state}
          </p>
          {hasFailed && !isPending && (
            <Button look="text" onClick={tryAgain}>
              Try Again
            </Button>
          )}
          {undoableMove && (
            <Button
              look="text"
              aria-disabled={isPending}
              onClick={() => {
                if (!isPending) undo.mutate({ id, entryId: undoableMove.id });
              }}
            >
              {`Undo ${capitalize(status)}`}
            </Button>
          )}
        </div>
      </div>
      <form {...props}>
        <div className={shortFields}>
          {kind === 'enquiry' && (
            <Input {...field('value')} label="Value in US Dollars" inputMode="decimal" />
          )}
          <AssigneeSelect message={message} />
        </div>
        {status === 'lost' && <LostReason {...field('lostReason')} />}
      </form>
    </div>
  );
}

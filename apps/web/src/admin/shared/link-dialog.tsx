import { useCallback, useEffect, useRef, useState, useSyncExternalStore, type ReactNode } from 'react';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { row } from '../../ui/layout.css';
import { muted, note } from '../../ui/text.css';
import { countDeadLinks, DeadLinkList } from './dead-link-list';
import { scrollingList } from './dead-link-list.css';
import { linkQuestions, type LinkQuestion } from './link-question';
import type { OpenQuestion } from './question-queue';
import { slowCallOptions, trpc } from './trpc';
import { getErrorCode, hasSessionEnded, nameCause } from './trpc-errors';

/** A check that takes longer shows its dialog, so that nobody types on in a text that is about to be published. */
const slowCheckMs = 1000;

function Question({ change, label, confirmation, answer }: OpenQuestion<LinkQuestion, boolean>): ReactNode {
  const dialogRef = useRef<HTMLDialogElement>(null);
  const check = trpc.links.check.useQuery(change, {
    ...slowCallOptions,
    retry: false,
    gcTime: 0,
    refetchOnMount: 'always',
  });
  const dead = check.isFetchedAfterMount && check.data?.total ? check.data : undefined;
  // The action refuses bad input too, and says why where that belongs.
  const hasFailed =
    check.isError && getErrorCode(check.error) !== 'BAD_REQUEST' && !hasSessionEnded(check.error);
  const isWarning = !!dead || hasFailed;
  const [needsAnswer, setNeedsAnswer] = useState(confirmation !== undefined);
  if (isWarning && !needsAnswer) setNeedsAnswer(true);
  const [isSlow, setSlow] = useState(false);
  const isOpen = needsAnswer || isSlow;
  const hasPassed = check.isFetchedAfterMount && !needsAnswer;

  // Closing the dialog before it is removed gives the focus back to where it was.
  const close = useCallback(
    (goesAhead: boolean): void => {
      answer(goesAhead);
      dialogRef.current?.close();
    },
    [answer],
  );

  useEffect(() => {
    if (hasPassed) close(true);
  }, [hasPassed, close]);

  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), slowCheckMs);
    return () => clearTimeout(timer);
  }, []);

  useEffect(() => {
    if (!isOpen) return undefined;
    dialogRef.current?.showModal();
    const cancel = (): void => answer(false);
    addEventListener('popstate', cancel);
    return () => removeEventListener('popstate', cancel);
  }, [isOpen, answer]);

  function describeCheck(): string {
    if (hasFailed) return 'The links could not be checked';
    if (dead) return `This leaves ${countDeadLinks(dead.total)}`;
    return check.isFetchedAfterMount ? 'No link on the site breaks' : 'Checking the site’s links';
  }

  if (!isOpen) return null;
  return (
    <Dialog
      ref={dialogRef}
      title={confirmation?.question ?? describeCheck()}
      onClose={({ target, currentTarget }) => target === currentTarget && answer(false)}
    >
      {confirmation && (
        <p role="status" className={muted}>{`${confirmation.consequence} ${describeCheck()}.`}</p>
      )}
      {hasFailed && <p className={muted}>{nameCause(check.error)}</p>}
      {dead && (
        <div className={scrollingList}>
          <p className={note}>If you go ahead:</p>
          <DeadLinkList {...dead} offersFiles={change.kind !== 'hide-file'} onLeave={() => close(false)} />
        </div>
      )}
      <div className={row}>
        <Button look="secondary" onClick={() => close(false)}>
          Cancel
        </Button>
        <Button disabled={!check.isFetchedAfterMount} onClick={() => close(true)}>
          {isWarning ? `${label} Anyway` : label}
        </Button>
      </div>
    </Dialog>
  );
}

/** The shell has one of these, which answers `confirmLinks`. It stays hidden unless there is something to ask. */
export function LinkDialog(): ReactNode {
  const question = useSyncExternalStore(linkQuestions.subscribe, linkQuestions.current);
  return question && <Question key={question.id} {...question} />;
}

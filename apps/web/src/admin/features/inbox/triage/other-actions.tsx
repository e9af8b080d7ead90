import { messagePath } from '@postern/contracts/admin-paths';
import type { Message, MessagePageData } from '@postern/contracts/inbox';
import { routingReasons } from '@postern/contracts/routing';
import type { ThreadPage } from '@postern/contracts/thread';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { Button } from '../../../../ui/button';
import { row } from '../../../../ui/layout.css';
import { Notice } from '../../../../ui/notice';
import { trpc, trpcClient } from '../../../shared/trpc';
import { showUndoToast } from '../../../shared/undo-toast';
import { fetchEntriesBefore } from '../message/use-details';
import { useBack } from '../message/use-back';
import { ThreadPicker } from './thread-picker';

/** The mail keeps its date in the thread, so it need not be among the newest entries. */
async function takeOutOfThread(id: number, threadId: number): Promise<unknown> {
  let page: ThreadPage | undefined;
  do {
    page = await fetchEntriesBefore(threadId, page?.thread[0]);
    const entry = page.thread.find(({ mergedId }) => mergedId === id);
    if (entry) return trpcClient.inbox.split.mutate({ id: threadId, entryId: entry.id });
  } while (page.earlierCount > 0);
  return undefined;
}

interface OtherActionsProps {
  readonly details: MessagePageData;
  readonly mail: Extract<Message, { kind: 'other' }>;
}

/** Says why a mail is in Other, and moves it to where it belongs. */
export function OtherActions({ details, mail }: OtherActionsProps): ReactNode {
  const { id, reason, expiresAt, isAboutReport, isSealed } = mail;
  const navigate = useNavigate();
  const back = useBack();
  const [isPicking, setPicking] = useState(false);
  const reclassify = trpc.inbox.reclassify.useMutation({
    onSuccess: (_nothing, { kind }) =>
      showUndoToast(`Made ${kind === 'report' ? 'a flaw report' : 'an inquiry'}`, 'It has left Other.', () =>
        trpcClient.inbox.reclassify.mutate({ id, kind: 'other' }),
      ),
  });
  const add = trpc.inbox.addToThread.useMutation({
    onSuccess(_nothing, { threadId }) {
      showUndoToast(`Added to #${threadId}`, 'It has left Other.', () => takeOutOfThread(id, threadId));
      if (location.pathname === messagePath(id))
        void navigate(messagePath(threadId), { replace: true, state: { back } });
    },
  });
  const look = {
    look: 'secondary',
    isCompact: true,
    disabled: reclassify.isPending || add.isPending,
  } as const;
  const lastDay =
    expiresAt && new Date(expiresAt).toLocaleDateString('en-US', { month: 'long', day: 'numeric' });
  return (
    <>
      <Notice>
        <p>
          <strong>This is in Other.</strong> {reason && routingReasons[reason]}
          {lastDay && ` It is deleted on ${lastDay}.`}
          {reason === 'unreadable' && ' The inbox warns of it until you move or delete it here.'}
        </p>
      </Notice>
      <div className={row}>
        {!isAboutReport && !isSealed && (
          <Button {...look} onClick={() => reclassify.mutate({ id, kind: 'enquiry' })}>
            Make an Inquiry
          </Button>
        )}
        {mail.email && (
          <Button {...look} onClick={() => reclassify.mutate({ id, kind: 'report' })}>
            Make a Flaw Report
          </Button>
        )}
        {!isSealed && (
          <Button {...look} onClick={() => setPicking(true)}>
            Add to a Thread
          </Button>
        )}
      </div>
      {isPicking && (
        <ThreadPicker
          title="Add to which thread?"
          details={details}
          kind={isAboutReport ? 'report' : undefined}
          onPick={(thread) => {
            setPicking(false);
            add.mutate({ id, threadId: thread.id });
          }}
          onClose={() => setPicking(false)}
        />
      )}
    </>
  );
}

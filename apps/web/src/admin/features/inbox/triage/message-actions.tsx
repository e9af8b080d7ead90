import { messagePath } from '@postern/contracts/admin-paths';
import { replyWaits, type MessagePageData } from '@postern/contracts/inbox';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { Button } from '../../../../ui/button';
import { Confirm } from '../../../../ui/confirm';
import { textActions } from '../../../shared/page.css';
import { LockButton } from '../../../shared/settings/key-form';
import { trpc } from '../../../shared/trpc';
import { useMay } from '../../../shared/use-me';
import { useBack } from '../message/use-back';
import { listWaitingCopies } from '../message/use-details';
import { MergeButton } from './merge-button';
import { NotALead } from './not-a-lead';

/** Holds the rarer actions on a whole message. Those that take it out of its list return to where it was opened. */
export function MessageActions({ details }: { details: MessagePageData }): ReactNode {
  const { message, thread, opening, hasLink, sealedKeys } = details;
  const { id, kind, spamReason } = message;
  const navigate = useNavigate();
  const back = useBack();
  const mayDelete = useMay('erasure');
  const revokeLink = trpc.sealing.revokeLink.useMutation();
  // The operator may have left the page while the answer was on its way.
  const leave = (): unknown => location.pathname === messagePath(id) && navigate(back.to);
  const change = trpc.inbox.change.useMutation({ onSuccess: leave });
  const remove = trpc.inbox.delete.useMutation({ onSuccess: leave });
  const isReplyWaiting = listWaitingCopies(thread).length > 0 || change.error?.message === replyWaits;
  const isMailedReport = kind === 'report' && opening.reason !== null && !hasLink;
  const isDeal = ['qualified', 'proposal', 'won'].includes(message.status);
  return (
    <div>
      <div className={textActions}>
        <Button look="text" onClick={() => change.mutate({ id, isRead: false })}>
          Mark as Unread
        </Button>
        {!spamReason &&
          kind !== 'other' &&
          (isReplyWaiting ? (
            <Confirm
              look="text"
              label="Move to Spam"
              question="Move to Spam without replying?"
              onConfirm={() => change.mutate({ id, isSpam: true, cancelsReplies: true })}
            >
              {replyWaits}
            </Confirm>
          ) : (
            <Button look="text" onClick={() => change.mutate({ id, isSpam: true })}>
              Move to Spam
            </Button>
          ))}
        {kind === 'enquiry' && <MergeButton details={details} />}
        {sealedKeys && <LockButton />}
        {hasLink && (
          <Confirm
            look="text"
            label="Revoke Link"
            question="Revoke the sender’s private link?"
            onConfirm={() => revokeLink.mutate({ id })}
          >
            They can no longer read or add to this flaw report, and you answer them by mail. This cannot be
            undone.
          </Confirm>
        )}
        {mayDelete && (
          <Confirm
            look="text"
            label="Delete"
            question="Delete this message?"
            onConfirm={() => remove.mutate({ id })}
          >
            {`Its thread, files, notes, history and queued notifications go with it. ${details.roomClosesOn ? 'So does its open room, with all that it holds. ' : ''}This cannot be undone.`}
          </Confirm>
        )}
      </div>
      {((kind === 'enquiry' && !isDeal) || isMailedReport) && <NotALead details={details} onMoved={leave} />}
    </div>
  );
}

import { inboxPaths, messagePath, type MessagePageData, type Message } from '@postern/contracts/inbox';
import type { MailSettings } from '@postern/contracts/thread';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { useLocation, useNavigate, useParams } from 'react-router-dom';
import { Button } from '../../../ui/button';
import { classes } from '../../../ui/classes';
import { Confirm } from '../../../ui/confirm';
import { stack } from '../../../ui/layout.css';
import { Notice } from '../../../ui/notice';
import { PageHeader } from '../../shared/page-header';
import { mainAndSidebar, textActions } from '../../shared/page.css';
import { QueryStatus } from '../../shared/query-status';
import { liveQueryOptions, trpc, untilAnsweredOptions } from '../../shared/trpc';
import { useMay } from '../../shared/use-me';
import { History } from './message/history';
import * as styles from './message/inbox.css';
import { LeadEditor } from './triage/lead-editor';
import { MessageDeliveries } from './message/message-deliveries';
import type { MessageLinkState } from './list/message-row';
import { MessageTags } from './message/message-tags';
import { Notes } from './thread/notes';
import { Related } from './thread/related';
import { ReplyButton } from './thread/reply-button';
import { ReplyForm } from './thread/reply-form';
import { LockButton } from './sealing/key-form';
import { Unlock } from './sealing/unlock';
import { useOpened } from './sealing/use-opened';
import { StatusForm } from './triage/status-form';
import { Thread } from './thread/thread';
import { UnsentText } from './thread/unsent-text';

function MessageView({
  details: stored,
  settings,
  inboxUrl,
}: {
  details: MessagePageData;
  settings: MailSettings | undefined;
  inboxUrl: string;
}): ReactNode {
  const { details, isLocked, saveFile } = useOpened(stored);
  const { message, hasLink, sealedKeys } = details;
  const { id, spamReason } = message;
  const navigate = useNavigate();
  const mayDelete = useMay('erasure');
  const maySeeDeliveries = useMay('notifications');
  const { mutate: change } = trpc.inbox.change.useMutation();
  const revokeLink = trpc.sealing.revokeLink.useMutation();
  const returnToInbox = {
    // The operator may have left the page while the answer was on its way.
    onSuccess: () => (location.pathname === messagePath(id) ? navigate(inboxUrl) : undefined),
  };
  const changeAndReturn = trpc.inbox.change.useMutation(returnToInbox);
  const remove = trpc.inbox.delete.useMutation(returnToInbox);
  // The message is marked as read when the page opens, and when an answer comes while it is open. Doing so at any
  // other time would undo Mark as Unread at once.
  const markRead = useEffectEvent(() => message.isRead || change({ id, isRead: true }));
  useEffect(() => void markRead(), [details.thread.length]);

  return (
    <div className={classes(mainAndSidebar, styles.messageLayout)}>
      <div className={stack.normal}>
        <MessageTags message={message} />
        {spamReason && (
          <Notice>
            <p>
              <strong>This is in Spam.</strong> {spamReason}
            </p>
            <div>
              <Button isCompact onClick={() => change({ id, isSpam: false })}>
                Not Spam
              </Button>
            </div>
          </Notice>
        )}
        {isLocked && sealedKeys && <Unlock sealedKeys={sealedKeys} />}
        <Thread {...details} saveFile={saveFile} />
        {settings && (
          <ReplyForm details={details} settings={settings}>
            <ReplyButton message={message} />
          </ReplyForm>
        )}
      </div>
      <div className={classes(stack.loose, styles.sidebar)}>
        <LeadEditor message={message} />
        <StatusForm {...details} />
        <div className={textActions}>
          <Button look="text" onClick={() => changeAndReturn.mutate({ id, isRead: false })}>
            Mark as Unread
          </Button>
          {!spamReason && (
            <Button look="text" onClick={() => changeAndReturn.mutate({ id, isSpam: true })}>
              Move to Spam
            </Button>
          )}
          {sealedKeys && <LockButton />}
          {hasLink && (
            <Confirm
              look="text"
              label="Revoke Link"
              question="Revoke the sender’s private link?"
              onConfirm={() => revokeLink.mutate({ id })}
            >
              They can no longer read or add to this report, and you answer them by mail. This cannot be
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
              Its thread, files, notes, history and queued notifications go with it. This cannot be undone.
            </Confirm>
          )}
        </div>
        <Related {...details} />
      </div>
      <div className={stack.loose}>
        <Notes {...details} />
        <History {...details} />
        {maySeeDeliveries && <MessageDeliveries messageId={id} />}
      </div>
    </div>
  );
}

function getTitle(message: Message | undefined): string {
  if (!message) return 'Message';
  return message.kind === 'report' ? message.title : message.name;
}

export function MessagePage(): ReactNode {
  const id = Number(useParams().id);
  const linkState = useLocation().state as MessageLinkState | null;
  const inboxUrl = inboxPaths.list + (linkState?.listSearch ?? '');
  const details = trpc.inbox.details.useQuery(
    { id },
    {
      ...liveQueryOptions,
      retry: false,
      gcTime: 0,
      // A reply is usually sent within a second or two.
      refetchInterval: ({ state }) =>
        state.data?.thread.some((entry) => entry.state === 'waiting' && !entry.error)
          ? 1500
          : liveQueryOptions.refetchInterval,
    },
  );
  const settings = trpc.mail.settings.useQuery(undefined, {
    ...untilAnsweredOptions,
    refetchOnMount: true,
  }).data;
  // The id of a lead that was merged gives the one that it went into.
  const isGone = details.isFetched && details.data?.message.id !== id;

  return (
    <>
      <PageHeader
        title={getTitle(details.data?.message)}
        tabTitle={`Message #${id}`}
        back={{ to: inboxUrl, name: 'Inbox' }}
      />
      <QueryStatus query={details} subject="the message" />
      {isGone && <UnsentText key={`unsent-${id}`} id={id} />}
      {details.data && (
        <MessageView
          key={details.data.message.id}
          details={details.data}
          settings={settings}
          inboxUrl={inboxUrl}
        />
      )}
    </>
  );
}

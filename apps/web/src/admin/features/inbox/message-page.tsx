import { inboxPaths, type MessagePageData, type Message } from '@postern/contracts/inbox';
import type { MailSettings } from '@postern/contracts/thread';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { useLocation, useParams } from 'react-router-dom';
import { Button } from '../../../ui/button';
import { classes } from '../../../ui/classes';
import { stack } from '../../../ui/layout.css';
import { Notice } from '../../../ui/notice';
import { PageHeader } from '../../shared/page-header';
import { mainAndSidebar } from '../../shared/page.css';
import { QueryStatus } from '../../shared/query-status';
import { trpc, untilAnsweredOptions } from '../../shared/trpc';
import { useMay } from '../../shared/use-me';
import { History } from './message/history';
import * as styles from './message/inbox.css';
import { LeadEditor } from './triage/lead-editor';
import { MessageDeliveries } from './message/message-deliveries';
import type { MessageLinkState } from './list/message-row';
import { MessageTags } from './message/message-tags';
import { Notes } from './thread/notes';
import { Related } from './thread/related';
import { Participants } from './thread/participants';
import { ReplyForm } from './thread/reply-form';
import { Unlock } from './sealing/unlock';
import { useOpened } from './sealing/use-opened';
import { MessageActions } from './triage/message-actions';
import { OtherActions } from './triage/other-actions';
import { StatusForm } from './triage/status-form';
import { Thread } from './thread/thread';
import { UnsentText } from './thread/unsent-text';
import { listWaitingCopies, useDetails } from './message/use-details';

function MessageView({
  details: stored,
  settings,
  inboxUrl,
}: {
  details: MessagePageData;
  settings: MailSettings | undefined;
  inboxUrl: string;
}): ReactNode {
  const opened = useOpened(stored);
  const { details, isLocked } = opened;
  const { message, sealedKeys } = details;
  const { id, spamReason } = message;
  const isOther = message.kind === 'other';
  const maySeeDeliveries = useMay('notifications');
  const { mutate: change } = trpc.inbox.change.useMutation();
  // The message is marked as read when the page opens, and when an answer comes while it is open. Doing so at any
  // other time would undo Mark as Unread at once.
  const markRead = useEffectEvent(() => message.isRead || change({ id, isRead: true }));
  useEffect(() => void markRead(), [details.replyDraft.lastEntryId]);

  return (
    <div className={classes(mainAndSidebar, styles.messageLayout)}>
      <div className={stack.normal}>
        {isOther ? (
          <OtherActions details={details} mail={message} />
        ) : (
          <div className={styles.statusLine}>
            <MessageTags message={message} />
            {message.turn && !spamReason && (
              <Button look="text" onClick={() => change({ id, isDone: true })}>
                Done
              </Button>
            )}
          </div>
        )}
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
        <Thread {...opened} />
        {settings && !isOther && <ReplyForm details={details} settings={settings} />}
      </div>
      <div className={classes(stack.loose, styles.sidebar)}>
        <LeadEditor message={message} />
        {!isOther && <StatusForm {...details} />}
        {!isOther && <Participants {...details} />}
        <MessageActions details={details} inboxUrl={inboxUrl} />
        <Related {...details} />
      </div>
      <div className={stack.loose}>
        <Notes {...details} />
        <History {...details} />
        {/* The key loads the list again when a copy has left. */}
        {maySeeDeliveries && (
          <MessageDeliveries key={listWaitingCopies(details.thread).length} messageId={id} />
        )}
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
  const details = useDetails(id);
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

import type { MessagePageData, Message } from '@postern/contracts/inbox';
import type { MailSettings } from '@postern/contracts/thread';
import { ChevronsUpDown } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { Link, useParams } from 'react-router-dom';
import { Button } from '../../../ui/button';
import { button } from '../../../ui/button.css';
import { stack } from '../../../ui/layout.css';
import { Notice } from '../../../ui/notice';
import { label } from '../../../ui/text.css';
import { DealClient } from '../../shared/deal-client';
import { capitalize } from '../../shared/format';
import { MessageTags } from '../../shared/message-tags';
import { PageHeader } from '../../shared/page-header';
import { mainAndSidebar } from '../../shared/page.css';
import { QueryStatus } from '../../shared/query-status';
import { trpc, trpcClient, untilAnsweredOptions } from '../../shared/trpc';
import { useMay } from '../../shared/use-me';
import { showUndoToast } from '../../shared/undo-toast';
import * as styles from './message-page.css';
import { FailedDeliveries } from './message/failed-deliveries';
import { statusLine } from './message/inbox.css';
import { useBack } from './message/use-back';
import { listWaitingCopies, useDetails } from './message/use-details';
import { RoomSummary, useRoomNames } from './room/room-summary';
import { Unlock } from './sealing/unlock';
import { useOpened } from './sealing/use-opened';
import { Participants } from './thread/participants';
import { Related } from './thread/related';
import { Thread } from './thread/thread';
import { UnsentText } from './thread/unsent-text';
import { Writer } from './thread/writer';
import { LeadEditor } from './triage/lead-editor';
import { MessageActions } from './triage/message-actions';
import { OtherActions } from './triage/other-actions';
import { StatusForm } from './triage/status-form';
import { Tasks } from './triage/tasks';

function MessageView({
  details: stored,
  settings,
}: {
  details: MessagePageData;
  settings: MailSettings | undefined;
}): ReactNode {
  const opened = useRoomNames(useOpened(stored));
  const { details, isLocked } = opened;
  const { message, sealedKeys } = details;
  const { id, status, spamReason } = message;
  const isOther = message.kind === 'other';
  const back = useBack();
  const maySeeDeliveries = useMay('notifications');
  const { mutate: change } = trpc.inbox.change.useMutation();
  // The message is marked as read when the page opens, unless loading it did so, and when an answer comes while it is
  // open. Doing so at any other time would undo Mark as Unread at once.
  const markRead = useEffectEvent(() => message.isRead || change({ id, isRead: true }));
  useEffect(() => void markRead(), [details.replyDraft.lastEntryId]);

  function markDone(): void {
    const undo = (): Promise<unknown> => trpcClient.inbox.change.mutate({ id, isDone: false });
    change(
      { id, isDone: true, seenActiveAt: message.activeAt },
      { onSuccess: () => showUndoToast('Marked as done', 'It is nobody’s turn until the next mail.', undo) },
    );
  }

  const sidebarRef = useRef<HTMLDivElement>(null);
  function showStatus(): void {
    sidebarRef.current?.querySelector<HTMLElement>('[aria-pressed=true]')?.focus({ preventScroll: true });
    sidebarRef.current?.scrollIntoView();
  }

  return (
    <div className={mainAndSidebar}>
      <div className={styles.conversation}>
        {isOther ? (
          <OtherActions details={details} mail={message} />
        ) : (
          <div className={statusLine}>
            <MessageTags message={message} />
            <span className={label}>#{id}</span>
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
        <Writer
          details={details}
          settings={isOther ? undefined : settings}
          footer={
            details.thread.length > 0 && (
              <Link to={back.to} className={button.text}>
                Back to {back.name}
              </Link>
            )
          }
        >
          {message.turn && !spamReason && !isOther && (
            <Button look="secondary" isCompact onClick={markDone}>
              Done
            </Button>
          )}
          {!isOther && (
            <Button
              look="text"
              aria-label={`Status: ${capitalize(status)}`}
              onClick={showStatus}
              className={styles.statusLink}
            >
              {capitalize(status)}
              <ChevronsUpDown size={14} />
            </Button>
          )}
        </Writer>
      </div>
      <div ref={sidebarRef} className={stack.loose}>
        {!isOther && <StatusForm {...details} />}
        {message.kind === 'enquiry' && <DealClient message={message} />}
        {message.kind === 'enquiry' && <RoomSummary {...details} />}
        {!isOther && <Tasks {...details} />}
        {/* The key loads the list again when a copy has left. */}
        {maySeeDeliveries && (
          <FailedDeliveries key={listWaitingCopies(details.thread).length} messageId={id} />
        )}
        <LeadEditor {...details} />
        {!isOther && <Participants {...details} />}
        <Related {...details} />
        <MessageActions details={details} />
      </div>
    </div>
  );
}

function getTitle(message: Message | undefined): string {
  if (!message) return 'Message';
  if (message.kind === 'report') return message.title;
  return message.kind === 'enquiry' && message.title ? `${message.name}: ${message.title}` : message.name;
}

export function MessagePage(): ReactNode {
  const id = Number(useParams().id);
  const back = useBack();
  const details = useDetails(id, true);
  const settings = trpc.mail.settings.useQuery(undefined, {
    ...untilAnsweredOptions,
    refetchOnMount: true,
  }).data;
  // The id of a lead that was merged gives the one that it went into.
  const isGone = details.isFetched && details.data?.message.id !== id;

  return (
    <>
      <PageHeader title={getTitle(details.data?.message)} tabTitle={`Message #${id}`} back={back} />
      <QueryStatus query={details} subject="the message" />
      {isGone && <UnsentText key={`unsent-${id}`} id={id} />}
      {details.data && (
        <MessageView key={details.data.message.id} details={details.data} settings={settings} />
      )}
    </>
  );
}

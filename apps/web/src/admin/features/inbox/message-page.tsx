import { inboxPaths, type MessageWithHistory } from '@postern/contracts/inbox';
import { useEffect, useState, type ReactNode } from 'react';
import { useLocation, useNavigate, useParams } from 'react-router-dom';
import { Button } from '../../../ui/button';
import { classes } from '../../../ui/classes';
import { Confirm } from '../../../ui/confirm';
import { stack } from '../../../ui/layout.css';
import { Notice } from '../../../ui/notice';
import { PageHeader } from '../../shared/page-header';
import { mainAndSidebar, textActions } from '../../shared/page.css';
import { QueryStatus } from '../../shared/query-status';
import { liveQueryOptions, trpc } from '../../shared/trpc';
import * as styles from './inbox.css';
import { MessageDeliveries } from './message-deliveries';
import { MessageDetails } from './message-details';
import type { MessageLinkState } from './message-row';
import { MessageTags } from './message-tags';
import { History, Notes } from './notes';
import { ReplyButton } from './reply-button';
import { StatusForm } from './status-form';

function MessageView({ file, inboxUrl }: { file: MessageWithHistory; inboxUrl: string }): ReactNode {
  const { message } = file;
  const { id, spamReason } = message;
  const navigate = useNavigate();
  const { mutate: change } = trpc.inbox.change.useMutation();
  const returnToInbox = { onSuccess: () => navigate(inboxUrl) };
  const changeAndReturn = trpc.inbox.change.useMutation(returnToInbox);
  const remove = trpc.inbox.delete.useMutation(returnToInbox);
  const [wasUnread] = useState(!message.isRead);
  useEffect(() => {
    if (wasUnread) change({ id, isRead: true });
  }, [wasUnread, change, id]);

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
        <p dir="auto" className={styles.messageBody}>
          {message.kind === 'report' ? message.description : message.message}
        </p>
        <ReplyButton message={message} />
      </div>
      <div className={classes(stack.loose, styles.sidebar)}>
        <MessageDetails message={message} />
        <StatusForm message={message} />
        <div className={textActions}>
          <Button look="text" onClick={() => changeAndReturn.mutate({ id, isRead: false })}>
            Mark as Unread
          </Button>
          {!spamReason && (
            <Button look="text" onClick={() => changeAndReturn.mutate({ id, isSpam: true })}>
              Move to Spam
            </Button>
          )}
          <Confirm
            look="text"
            label="Delete"
            question="Delete this message?"
            onConfirm={() => remove.mutate({ id })}
          >
            Its notes, history and queued notifications go with it. This cannot be undone.
          </Confirm>
        </div>
      </div>
      <div className={stack.loose}>
        <Notes {...file} />
        <History {...file} />
        <MessageDeliveries messageId={id} />
      </div>
    </div>
  );
}

export function MessagePage(): ReactNode {
  const id = Number(useParams().id);
  const inboxUrl = inboxPaths.list + ((useLocation().state as MessageLinkState | null)?.listSearch ?? '');
  const file = trpc.inbox.caseFile.useQuery({ id }, { ...liveQueryOptions, retry: false, gcTime: 0 });
  const message = file.data?.message;
  return (
    <>
      <PageHeader
        title={!message ? 'Message' : message.kind === 'report' ? message.title : message.name}
        tabTitle={`Message #${id}`}
        back={{ to: inboxUrl, name: 'Inbox' }}
      />
      <QueryStatus query={file} subject="the message" />
      {file.data && <MessageView key={id} file={file.data} inboxUrl={inboxUrl} />}
    </>
  );
}

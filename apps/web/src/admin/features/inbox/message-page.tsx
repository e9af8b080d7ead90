import { inboxPaths, type CaseFile } from '@postern/contracts/inbox';
import { useEffect, useState, type ReactNode } from 'react';
import { useLocation, useNavigate, useParams } from 'react-router-dom';
import { Button } from '../../../ui/button';
import { classes } from '../../../ui/classes';
import { Confirm } from '../../../ui/confirm';
import { stack } from '../../../ui/layout.css';
import { Notice } from '../../../ui/notice';
import { verbatim } from '../../../ui/text.css';
import * as styles from './inbox.css';
import { Marks } from './message-tags';
import { MessageDetails } from './message-details';
import type { ListState } from './message-row';
import { History, Notes } from './notes';
import { Progress } from './status-form';
import { Reply } from './reply-button';
import { MessageDeliveries } from '../../shared/delivery-list';
import { Loading } from '../../shared/query-status';
import { PageHead } from '../../shared/page-header';
import { columns, textActions } from '../../shared/page.css';
import { live, trpc } from '../../shared/trpc';

function Opened({ file, list }: { file: CaseFile; list: string }): ReactNode {
  const { message } = file;
  const { id, spamReason } = message;
  const navigate = useNavigate();
  const { mutate: change } = trpc.inbox.change.useMutation();
  const andLeave = { onSuccess: () => navigate(list) };
  const changeAndLeave = trpc.inbox.change.useMutation(andLeave);
  const remove = trpc.inbox.delete.useMutation(andLeave);
  const [wasUnread] = useState(!message.isRead);
  useEffect(() => {
    if (wasUnread) change({ id, isRead: true });
  }, [wasUnread, change, id]);

  return (
    <div className={classes(columns, styles.caseFile)}>
      <div className={stack.normal}>
        <Marks message={message} />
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
        <p dir="auto" className={classes(verbatim, styles.letter)}>
          {message.kind === 'report' ? message.description : message.message}
        </p>
        <Reply message={message} />
      </div>
      <div className={classes(stack.loose, styles.panel)}>
        <MessageDetails message={message} />
        <Progress message={message} />
        <div className={textActions}>
          <Button look="text" onClick={() => changeAndLeave.mutate({ id, isRead: false })}>
            Mark as Unread
          </Button>
          {!spamReason && (
            <Button look="text" onClick={() => changeAndLeave.mutate({ id, isSpam: true })}>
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
  const list = inboxPaths.list + ((useLocation().state as ListState | null)?.listSearch ?? '');
  const file = trpc.inbox.caseFile.useQuery({ id }, { ...live, retry: false, gcTime: 0 });
  const message = file.data?.message;
  return (
    <>
      <PageHead
        title={!message ? 'Message' : message.kind === 'report' ? message.title : message.name}
        tabTitle={`Message #${id}`}
        back={{ to: list, name: 'Inbox' }}
      />
      <Loading query={file} what="the message" />
      {file.data && <Opened key={id} file={file.data} list={list} />}
    </>
  );
}

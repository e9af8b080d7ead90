import { threadPaths } from '@postern/contracts/thread';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Button } from '../../../../ui/button';
import { Details } from '../../../../ui/details';
import { Notice } from '../../../../ui/notice';
import { tag } from '../../../../ui/tag.css';
import * as text from '../../../../ui/text.css';
import { ListRow } from '../../../shared/list-row';
import { codeBlock } from '../../../shared/page.css';
import { Section } from '../../../shared/section';
import { Timestamp } from '../../../shared/timestamp';
import { liveQueryOptions, trpc } from '../../../shared/trpc';

/** Says above the inbox that it may be missing some mail. */
export function MailboxWarning(): ReactNode {
  const status = trpc.mailbox.status.useQuery(undefined, liveQueryOptions).data;
  if (!status?.error && !status?.problemCount) return null;
  const count = status.problemCount === 1 ? 'One mail' : `${status.problemCount} mails`;
  return (
    <Notice>
      <p>
        <strong>{status.error ? 'Mail is not being fetched.' : `${count} could not be read.`}</strong>{' '}
        <Link to={threadPaths.settings} className={text.link}>
          See why
        </Link>
      </p>
    </Notice>
  );
}

export function Mailbox(): ReactNode {
  const status = trpc.mailbox.status.useQuery(undefined, liveQueryOptions).data;
  const dismiss = trpc.mailbox.dismiss.useMutation();
  if (status === undefined) return null;
  if (status === null) {
    return (
      <Section title="Incoming Mail">
        <p className={text.note}>
          Not set up, so answers stay in your own mail program. To bring them here, add this to the .env file,
          with your own values, and restart:
        </p>
        <code className={codeBlock}>IMAP_URL=imaps://user:pass@host/INBOX</code>
      </Section>
    );
  }
  return (
    <Section title="Incoming Mail">
      {status.error && <Notice tone="error">{status.error}</Notice>}
      <Details
        entries={{
          Folder: status.folder,
          'Sent folder': status.sentError
            ? `Not read. ${status.sentError}`
            : (status.sentFolder ?? 'None found, so answers from your mail program are not read'),
          'Last fetch': status.lastFetchAt ? <Timestamp time={status.lastFetchAt} /> : 'None yet',
        }}
      />
      {status.skipped.length > 0 && (
        <p className={text.note}>These made no inquiry. They are still in the mailbox.</p>
      )}
      <ul>
        {status.skipped.map(({ id, date, sender, subject, cause, isProblem }) => (
          <ListRow
            key={id}
            aside={
              isProblem && (
                <Button look="text" onClick={() => dismiss.mutate({ id })}>
                  Dismiss
                </Button>
              )
            }
          >
            <Timestamp time={date} className={text.label} />{' '}
            {isProblem && <span className={tag.danger}>Not read</span>}
            <p dir="auto">{subject || 'No subject'}</p>
            <p className={text.note}>
              {sender && `From ${sender}. `}
              {cause}
            </p>
          </ListRow>
        ))}
      </ul>
    </Section>
  );
}

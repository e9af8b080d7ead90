import type { Message } from '@postern/contracts/inbox';
import { mailto } from '@postern/contracts/mailto';
import { useState, type ReactNode } from 'react';
import { useSettings } from '../../../../shared/page-state';
import { Button } from '../../../../ui/button';
import { button } from '../../../../ui/button.css';
import { row } from '../../../../ui/layout.css';
import { Notice } from '../../../../ui/notice';
import { trpc } from '../../../shared/trpc';
import { sendChange } from '../message/send-change';

/** Opens the operator's mail program. The site cannot tell whether the mail was then sent, so it asks. */
export function ReplyButton({ message }: { message: Message }): ReactNode {
  const { name } = useSettings();
  const [wasOpened, setOpened] = useState(false);
  const change = trpc.inbox.change.useMutation();
  const address = message.kind === 'report' ? message.contactEmail : message.email;
  const subject = message.kind === 'report' ? `Re: ${message.title}` : `Your inquiry to ${name}`;
  if (!address) return null;
  return (
    <>
      <div>
        <a
          href={`${mailto(address)}?subject=${encodeURIComponent(subject.replace(/\s+/g, ' '))}`}
          onClick={() => setOpened(true)}
          className={button.primary}
        >
          Reply
        </a>
      </div>
      {wasOpened && message.status === 'new' && (
        <Notice tone="success">
          <p>Once you have sent your reply, stop the 24-hour clock.</p>
          <div className={row}>
            <Button
              isCompact
              onClick={() => void sendChange(change.mutateAsync, message, { status: 'replied' })}
            >
              Mark as Replied
            </Button>
            <Button look="text" onClick={() => setOpened(false)}>
              Not Yet
            </Button>
          </div>
        </Notice>
      )}
    </>
  );
}

import type { MessagePageData } from '@postern/contracts/inbox';
import { composeMailto } from '@postern/contracts/mailto';
import { splitAddresses } from '@postern/contracts/thread';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../../ui/button';
import { button, compact } from '../../../../ui/button.css';
import { classes } from '../../../../ui/classes';
import { row } from '../../../../ui/layout.css';
import { Notice } from '../../../../ui/notice';
import { trpc } from '../../../shared/trpc';
import { sendChange } from '../message/send-change';
import { aboveBar } from './thread.css';
import { fillHeaders, type Headers } from './use-envelope';

interface MailProgramLinkProps {
  readonly details: MessagePageData;
  readonly edited?: Partial<Headers>;
}

/** Opens the operator's mail program. The site cannot tell whether the mail was then sent, so it asks. */
export function MailProgramLink({ details, edited = {} }: MailProgramLinkProps): ReactNode {
  const { message, replyDraft } = details;
  const [wasOpened, setOpened] = useState(false);
  const change = trpc.inbox.change.useMutation();
  const { to, cc, subject } = fillHeaders(replyDraft, edited);
  if (!to) return null;
  return (
    <>
      <a
        href={composeMailto(splitAddresses(to), splitAddresses(cc), subject)}
        onClick={() => setOpened(true)}
        className={classes(button.primary, compact)}
      >
        Reply
      </a>
      {wasOpened && message.status === 'new' && (
        <div className={aboveBar}>
          <Notice tone="success">
            <p>
              Once you have sent your reply,{' '}
              {message.kind === 'enquiry' && message.isTimed ? 'stop the 24-hour clock' : 'say so here'}.
            </p>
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
        </div>
      )}
    </>
  );
}

import type { MessagePageData } from '@postern/contracts/inbox';
import type { MailSettings } from '@postern/contracts/thread';
import { useState, type ReactNode } from 'react';
import { readDraft } from '../../../../shared/drafts';
import { Button } from '../../../../ui/button';
import { row } from '../../../../ui/layout.css';
import { note } from '../../../../ui/text.css';
import { Composer } from './composer';
import { MailProgramLink } from './mail-program-link';
import { replyDraftName } from './unsent-text';
import { useEnvelope, type Envelope, type Way } from './use-envelope';

/** Whoever wrote a mail that the private page does not show may not hold the link. */
function mayLackLink({ thread, earlierCount }: MessagePageData): boolean {
  const last = thread.findLast(({ direction, isAutomatic }) => direction === 'in' && !isAutomatic);
  return last ? !last.isOnPage : earlierCount > 0;
}

interface ReplyFormProps {
  readonly details: MessagePageData;
  readonly settings: MailSettings;
}

/** The form opens on request, so that nobody types a note into it by mistake. */
export function ReplyForm({ details, settings }: ReplyFormProps): ReactNode {
  const { message, replyDraft, sealedKeys } = details;
  const [envelope, setEnvelope] = useEnvelope(message.id);
  const [isFocused, setFocused] = useState(false);
  const ways = replyDraft.ways.filter((way) => way === 'link' || settings.canSend);
  if (envelope) {
    const composer = { details, settings, ways, envelope, isFocused };
    return <Composer {...composer} onChange={setEnvelope} />;
  }

  function open(via: Way, start?: Partial<Envelope>): void {
    setFocused(!readDraft(replyDraftName(message.id)));
    setEnvelope({ via, seenEntryId: String(replyDraft.lastEntryId), ...start });
  }
  const [usualWay] = sealedKeys && mayLackLink(details) ? [] : replyDraft.ways;
  if (usualWay && ways.includes(usualWay)) {
    return (
      <div className={row}>
        {replyDraft.to.length > 0 && <Button onClick={() => open(usualWay)}>Reply</Button>}
        {ways.includes('mail') && (
          <Button look="secondary" onClick={() => open('mail', { subject: '', noun: 'Mail' })}>
            New Mail
          </Button>
        )}
      </div>
    );
  }
  const hasLink = ways.includes('link');
  return (
    <>
      {(hasLink || sealedKeys) && (
        <p className={note}>
          {hasLink
            ? 'The last mail may be from someone who does not hold the private link'
            : 'This report is sealed and has no private link'}
          , so Reply opens your own mail program.
        </p>
      )}
      <MailProgramLink details={details}>
        {hasLink && (
          <Button look="secondary" onClick={() => open('link')}>
            Answer on the Private Page
          </Button>
        )}
      </MailProgramLink>
    </>
  );
}

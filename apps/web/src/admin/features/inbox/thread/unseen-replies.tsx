import type { MessagePageData } from '@postern/contracts/inbox';
import { answeredMeanwhile, signReply } from '@postern/contracts/thread';
import { useEffect, type ReactNode } from 'react';
import { scrollToCenter } from '../../../../shared/focus';
import { Notice } from '../../../../ui/notice';
import * as text from '../../../../ui/text.css';
import { dismissErrorToast } from '../../../../ui/toast-store';
import { Byline } from '../../../shared/byline';
import { useMe } from '../../../shared/use-me';
import type { Envelope } from './use-envelope';

interface Props {
  readonly details: MessagePageData;
  readonly envelope: Envelope;
}

function listRepliesSince({ details, envelope }: Props): MessagePageData['thread'] {
  return details.thread.filter(
    ({ id, direction, isAutomatic }) =>
      id > Number(envelope.seenEntryId) && direction === 'out' && !isAutomatic,
  );
}

/** Shows what colleagues have sent since this reply was begun. */
export function UnseenReplies(props: Props): ReactNode {
  const me = useMe();
  return (
    <Notice tone="error">
      <strong ref={scrollToCenter}>{answeredMeanwhile}</strong>
      {listRepliesSince(props)
        .filter(({ personId }) => personId !== me.id)
        .map((entry) => (
          <div key={entry.id}>
            <Byline time={entry.date} personId={entry.personId} className={text.label} />
            <p dir="auto" className={text.verbatim}>
              {entry.text}
            </p>
          </div>
        ))}
    </Notice>
  );
}

interface AlreadySentProps extends Props {
  /** This try got no answer. */
  readonly tried: { readonly text: string; readonly files: readonly File[] };
  readonly signature: string;
}

/** After a lost answer the form stays open, although the reply may have gone. This says so once the thread shows it. */
export function AlreadySent({ tried, signature, ...props }: AlreadySentProps): ReactNode {
  const me = useMe();
  const texts = [tried.text, signReply(tried.text, signature)];
  const hasFile = (id: number, file: File): boolean =>
    props.details.files.some(({ entryId, size }) => entryId === id && size === file.size);
  const hasGone = listRepliesSince(props).some(
    (entry) =>
      entry.personId === me.id &&
      texts.includes(entry.text) &&
      tried.files.every((file) => hasFile(entry.id, file)),
  );
  useEffect(() => {
    if (hasGone) dismissErrorToast();
  }, [hasGone]);
  return (
    hasGone && (
      <Notice tone="success">
        <p>
          <strong ref={scrollToCenter}>Your reply is in the thread above.</strong> You can discard this copy.
          If you change and send it, it goes as a second reply.
        </p>
      </Notice>
    )
  );
}

import type { MessagePageData } from '@postern/contracts/inbox';
import type { Attachment, ThreadEntry } from '@postern/contracts/thread';
import { toTopic } from '@postern/contracts/topic';
import { ArrowDown } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { Button } from '../../../../ui/button';
import { stack } from '../../../../ui/layout.css';
import { tag } from '../../../../ui/tag.css';
import { usePersonName } from '../../../shared/use-me';
import { getAddress } from '../message/get-address';
import type { OpenedMessage } from '../sealing/use-opened';
import { Copies, StateTag } from './copies';
import { canSplit, SplitOff } from './entry-actions';
import { EntryCard } from './entry-card';
import { EntryText, QuotedHistory } from './entry-text';
import * as styles from './thread.css';
import { useEarlierEntries } from '../message/use-details';

const listFiles = ({ files }: MessagePageData, id: number | null): Attachment[] =>
  files.filter(({ entryId }) => entryId === id);

function PageTag({ isOnPage }: { isOnPage: boolean }): ReactNode {
  return (
    <span className={isOnPage ? tag.calm : tag.plain}>
      {isOnPage ? 'On the private page' : 'Not on the private page'}
    </span>
  );
}

function Opening({ details, saveFile }: OpenedMessage): ReactNode {
  const { message, opening, hasLink } = details;
  const subject = message.kind === 'report' ? null : message.subject;
  return (
    <EntryCard
      {...opening}
      id={message.id}
      entryId={null}
      look="in"
      author={message.kind === 'report' ? message.contactEmail : message.name}
      address={opening.reason && getAddress(message)}
      date={message.date}
      tags={hasLink && <PageTag isOnPage />}
      subject={subject}
      // A mail in Other has its reason above it.
      reason={message.kind === 'other' ? null : opening.reason}
      files={listFiles(details, null)}
      saveFile={saveFile}
    >
      <EntryText foldsQuotes={subject !== null || opening.reason !== null}>
        {message.kind === 'report' ? message.description : message.message}
      </EntryText>
    </EntryCard>
  );
}

interface EntryProps extends OpenedMessage {
  readonly entry: ThreadEntry;
  readonly hasNewSubject: boolean;
}

function Entry({ details, isLocked, saveFile, decrypt, entry, hasNewSubject }: EntryProps): ReactNode {
  const { message, hasLink } = details;
  const { direction, name, address, recipients, hasQuotes } = entry;
  const { id } = message;
  const colleague = usePersonName()(entry.personId);
  const isOurs = direction === 'out';
  const sender = message.kind === 'report' ? 'The reporter' : message.name;
  const unsent = isOurs ? recipients.filter(({ state }) => state !== 'sent') : [];
  return (
    <EntryCard
      id={id}
      entryId={entry.id}
      look={direction}
      author={colleague ?? name ?? (isOurs ? 'Our reply' : (address ?? sender))}
      address={isOurs ? null : address}
      date={entry.date}
      tags={
        <>
          {direction === 'note' && <span className={tag.caution}>Internal note</span>}
          {entry.state === 'sent' && entry.error ? (
            <span className={tag.caution}>Not to everyone</span>
          ) : (
            <StateTag state={entry.state} />
          )}
          {entry.mergedId !== null && <span className={tag.plain}>Was #{entry.mergedId}</span>}
          {entry.isAutomatic && <span className={tag.plain}>Automatic</span>}
          {hasLink && <PageTag isOnPage={entry.isOnPage} />}
        </>
      }
      recipients={recipients.filter((recipient) => !unsent.includes(recipient))}
      subject={hasNewSubject && !isLocked ? entry.subject : null}
      // A merged mail's stored reason is about where it first landed.
      reason={entry.mergedId !== null && entry.reason !== 'address' ? 'by hand' : entry.reason}
      splitOff={canSplit(entry) && <SplitOff id={id} entry={entry} />}
      files={listFiles(details, entry.id)}
      saveFile={saveFile}
    >
      {unsent.length > 0 && <Copies id={id} entry={entry} unsent={unsent} />}
      {/* The server cannot divide a mail that was sealed before it came here. */}
      <EntryText foldsQuotes={!hasQuotes && !isOurs && !entry.isOnPage && address !== null}>
        {entry.text}
      </EntryText>
      {hasQuotes && !isLocked && <QuotedHistory id={id} entryId={entry.id} decrypt={decrypt} />}
    </EntryCard>
  );
}

function EarlierButton({ details }: { details: MessagePageData }): ReactNode {
  const { isLoading, load } = useEarlierEntries(details);
  return (
    <li className={styles.gap}>
      <Button look="secondary" isCompact aria-disabled={isLoading} onClick={() => isLoading || load()}>
        {isLoading ? 'Loading...' : `Show Earlier (${details.earlierCount})`}
      </Button>
    </li>
  );
}

/** From this many entries on, the newest is screens away on a phone. */
const longThread = 3;

/** Shows the first message and what followed. */
export function Thread(opened: OpenedMessage): ReactNode {
  const { message, thread, earlierCount } = opened.details;
  const firstSubject = message.kind === 'report' ? message.title : message.subject;
  const findSubjectBefore = (index: number): string | null =>
    thread.slice(0, index).findLast(({ subject }) => subject)?.subject ?? firstSubject;
  const listRef = useRef<HTMLOListElement>(null);
  function showNewest(): void {
    const newest = listRef.current?.querySelector<HTMLElement>(':scope > :last-child');
    newest?.focus({ preventScroll: true });
    newest?.scrollIntoView();
  }
  return (
    <div>
      {thread.length >= longThread && (
        <Button look="text" onClick={showNewest}>
          <ArrowDown size={16} />
          Go to the Newest
        </Button>
      )}
      <ol ref={listRef} aria-label="Thread" className={stack.normal}>
        <Opening {...opened} />
        {earlierCount > 0 && <EarlierButton details={opened.details} />}
        {thread.map((entry, index) => (
          <Entry
            key={entry.id}
            {...opened}
            entry={entry}
            hasNewSubject={toTopic(entry.subject) !== toTopic(findSubjectBefore(index))}
          />
        ))}
      </ol>
    </div>
  );
}

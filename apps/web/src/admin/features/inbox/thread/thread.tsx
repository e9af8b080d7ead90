import type { MessagePageData } from '@postern/contracts/inbox';
import { leftInRoomPrefix } from '@postern/contracts/room';
import type { Attachment, ThreadEntry } from '@postern/contracts/thread';
import { toTopic } from '@postern/contracts/topic';
import { useEffect, useRef, type ReactNode } from 'react';
import { Button } from '../../../../ui/button';
import { tag } from '../../../../ui/tag.css';
import { usePersonName } from '../../../shared/use-me';
import { getAddress } from '../message/get-address';
import type { OpenedMessage } from '../sealing/use-opened';
import { Copies, StateTag } from './copies';
import { canSplit, SplitOff } from './entry-actions';
import { EntryCard } from './entry-card';
import { EntryText, QuotedHistory } from './entry-text';
import { Events } from './events';
import { NoteCard } from './note-card';
import * as styles from './thread.css';
import { buildTimeline } from './timeline';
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
  const sender = message.kind === 'report' ? message.contactEmail : message.name;
  const isOurs = message.kind === 'enquiry' && message.isRenewal;
  return (
    <EntryCard
      {...opening}
      id={message.id}
      entryId={null}
      fitsRoom={message.kind === 'enquiry'}
      look={isOurs ? 'note' : 'in'}
      author={isOurs ? 'Us' : sender}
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
  const failed = unsent.filter(({ error }) => error);
  const queued = unsent.filter(({ error }) => !error);
  return (
    <EntryCard
      id={id}
      entryId={entry.id}
      fitsRoom={
        message.kind === 'enquiry' && !(entry.reason === null && entry.text.startsWith(leftInRoomPrefix))
      }
      look={direction}
      isLatest={entry === details.thread.findLast(({ isAutomatic }) => !isAutomatic)}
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
      recipients={recipients.filter((recipient) => !failed.includes(recipient))}
      subject={hasNewSubject && !isLocked ? entry.subject : null}
      // A merged mail's stored reason is about where it first landed.
      reason={entry.mergedId !== null && entry.reason !== 'address' ? 'by hand' : entry.reason}
      splitOff={canSplit(entry) && <SplitOff id={id} entry={entry} />}
      queued={queued.length > 0 && <Copies id={id} entry={entry} unsent={queued} />}
      files={listFiles(details, entry.id)}
      saveFile={saveFile}
    >
      {failed.length > 0 && <Copies id={id} entry={entry} unsent={failed} />}
      {/* The server cannot divide a mail that was sealed before it came here. */}
      <EntryText foldsQuotes={!hasQuotes && !isOurs && !entry.isOnPage && address !== null}>
        {entry.text}
      </EntryText>
      {hasQuotes && !isLocked && <QuotedHistory id={id} entryId={entry.id} decrypt={decrypt} />}
    </EntryCard>
  );
}

function EarlierButton({ details, count }: { details: MessagePageData; count: number }): ReactNode {
  const { isLoading, load } = useEarlierEntries(details);
  return (
    <li className={styles.gap}>
      <Button look="secondary" isCompact aria-disabled={isLoading} onClick={() => isLoading || load()}>
        {isLoading ? 'Loading...' : `Show Earlier (${count})`}
      </Button>
    </li>
  );
}

/** The bar and the first lines of a mail need this many pixels. */
const readableHeight = 240;

/** Shows the first message, and the mail, notes and events that followed. It opens at the latest personal mail. */
export function Thread(opened: OpenedMessage): ReactNode {
  const { details, isLocked } = opened;
  const { message, thread, earlierCount } = details;
  const { items, hiddenCount } = buildTimeline(details);
  const firstSubject = message.kind === 'report' ? message.title : message.subject;
  const findSubjectBefore = (entry: ThreadEntry): string | null =>
    thread.slice(0, thread.indexOf(entry)).findLast(({ subject }) => subject)?.subject ?? firstSubject;
  const listRef = useRef<HTMLOListElement>(null);
  // A locked message stays at the top, where its key is asked for.
  useEffect(() => {
    const latest = listRef.current?.querySelector<HTMLElement>('[data-latest]');
    if (isLocked || !latest || latest.getBoundingClientRect().top < innerHeight - readableHeight) return;
    latest.focus({ preventScroll: true });
    latest.scrollIntoView();
  }, [isLocked]);
  return (
    <ol ref={listRef} aria-label="Thread" className={styles.timeline}>
      <Opening {...opened} />
      {earlierCount > 0 && <EarlierButton details={details} count={hiddenCount} />}
      {items.map((item) => {
        if (item.kind === 'note') return <NoteCard key={item.key} {...item.note} />;
        if (item.kind === 'events') return <Events key={item.key} events={item.events} />;
        const hasNewSubject = toTopic(item.entry.subject) !== toTopic(findSubjectBefore(item.entry));
        return <Entry key={item.key} {...opened} entry={item.entry} hasNewSubject={hasNewSubject} />;
      })}
    </ol>
  );
}

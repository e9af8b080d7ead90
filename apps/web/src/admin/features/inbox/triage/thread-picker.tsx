import type { InboxQuery, Message, MessagePageData } from '@postern/contracts/inbox';
import { maxLength } from '@postern/contracts/limits';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import * as text from '../../../../ui/text.css';
import { capitalize } from '../../../shared/format';
import { Choice, OpenDialog, Picker } from '../../../shared/picker';
import { QueryStatus } from '../../../shared/query-status';
import { summarize } from '../../../shared/summarize';
import { trpc } from '../../../shared/trpc';

interface ThreadPickerProps {
  readonly title: string;
  readonly details: MessagePageData;
  /** Without a kind, both inquiries and reports are offered. */
  readonly kind?: InboxQuery['kind'];
  readonly onPick: (thread: Message) => void;
  readonly onClose: () => void;
  /** The children take the place of the list, as a second step. */
  readonly children?: ReactNode;
}

/** This dialog offers the related threads and then the open ones, or those that a search finds. */
export function ThreadPicker({
  title,
  details,
  kind,
  onPick,
  onClose,
  children,
}: ThreadPickerProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const search = typed?.trim().slice(0, maxLength.email) || undefined;
  const found = trpc.inbox.list.useQuery(
    { search, kind, folder: search ? undefined : 'open' },
    { gcTime: 0, placeholderData: keepPreviousData },
  );
  const threads = [...(search ? [] : details.related), ...(found.data?.messages ?? [])].filter(
    (thread, index, all) =>
      thread.id !== details.message.id &&
      (kind ? thread.kind === kind : thread.kind !== 'other') &&
      all.findIndex(({ id }) => id === thread.id) === index,
  );
  const status = (
    <>
      <QueryStatus query={found} subject="the threads" />
      {found.isSuccess && threads.length === 0 && (
        <p className={text.note}>No other thread was found. A search also finds closed ones.</p>
      )}
    </>
  );
  return (
    <OpenDialog title={title} onClose={onClose}>
      {children ?? (
        <Picker
          label="Threads"
          search={{ label: 'Search, or type #number', value: typed ?? '', onSearch: setTyped }}
          status={status}
        >
          {threads.map((thread) => (
            <Choice
              key={thread.id}
              name={
                <>
                  #{thread.id} <bdi>{summarize(thread).heading}</bdi>
                </>
              }
              onPick={() => onPick(thread)}
            >
              {thread.spamReason ? 'Spam' : capitalize(thread.status)}:{' '}
              <bdi>{summarize(thread).body.slice(0, 200)}</bdi>
            </Choice>
          ))}
        </Picker>
      )}
    </OpenDialog>
  );
}

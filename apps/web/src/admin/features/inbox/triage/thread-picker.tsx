import type { InboxQuery, Message, MessagePageData } from '@postern/contracts/inbox';
import { maxLength } from '@postern/contracts/limits';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../../ui/button';
import { classes } from '../../../../ui/classes';
import { Dialog } from '../../../../ui/dialog';
import * as text from '../../../../ui/text.css';
import { capitalize } from '../../../shared/format';
import { QueryStatus } from '../../../shared/query-status';
import { SearchBox } from '../../../shared/search-box';
import { trpc } from '../../../shared/trpc';
import { filter, truncated } from '../message/inbox.css';
import { summarize } from '../message/summarize';
import * as styles from './thread-picker.css';

function showModal(dialog: HTMLDialogElement | null): void {
  if (!dialog?.open) dialog?.showModal();
}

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
  return (
    <Dialog ref={showModal} title={title} onClose={onClose}>
      {children ?? (
        <>
          <SearchBox
            label="Search, or type #number"
            value={typed ?? ''}
            onSearch={setTyped}
            className={filter}
          />
          <div className={styles.choices}>
            <ul aria-label="Threads">
              {threads.map((thread) => (
                <li key={thread.id}>
                  <button type="button" onClick={() => onPick(thread)} className={styles.choice}>
                    <strong className={truncated}>
                      #{thread.id} <bdi>{summarize(thread).heading}</bdi>
                    </strong>
                    <span className={classes(text.note, truncated)}>
                      {thread.spamReason ? 'Spam' : capitalize(thread.status)}:{' '}
                      <bdi>{summarize(thread).body.slice(0, 200)}</bdi>
                    </span>
                  </button>
                </li>
              ))}
            </ul>
            <QueryStatus query={found} subject="the threads" />
            {found.isSuccess && threads.length === 0 && (
              <p className={text.note}>No other thread was found. A search also finds closed ones.</p>
            )}
          </div>
          <div>
            <Button
              look="secondary"
              onClick={({ currentTarget }) => currentTarget.closest('dialog')?.close()}
            >
              Cancel
            </Button>
          </div>
        </>
      )}
    </Dialog>
  );
}

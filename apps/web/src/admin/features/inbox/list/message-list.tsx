import type { InboxPage, InboxQuery, Message } from '@postern/contracts/inbox';
import { useIsMutating } from '@tanstack/react-query';
import { useRef, type KeyboardEvent, type ReactNode, type RefObject } from 'react';
import { focusInPlace } from '../../../../shared/focus';
import { bulkActionKey, BulkBar } from './bulk-bar';
import { countSelected, isSelectable, isSelected, noSelection, setRows, useSelection } from './selection';
import * as styles from './selection.css';
import { formatRowHash } from './use-opened-row';
import { MessageRow } from '../../../shared/message-row';

interface MessageListProps {
  readonly listRef: RefObject<HTMLUListElement | null>;
  readonly query: InboxQuery;
  readonly messages: readonly Message[];
  readonly bounds: InboxPage['bounds'];
  readonly hasMorePages: boolean;
  /** True while the rows are still those of the previous filters. */
  readonly isOutdated: boolean;
}

/** Lists the messages, each with a checkbox, and shows the bulk actions while any is selected. */
export function MessageList({
  listRef,
  query,
  messages,
  bounds,
  hasMorePages,
  isOutdated,
}: MessageListProps): ReactNode {
  const shownIds = messages.map(({ id }) => id);
  const [selection, select] = useSelection(query, messages, bounds);
  const isWorking = useIsMutating({ mutationKey: bulkActionKey }) > 0;
  const selectAllRef = useRef<HTMLInputElement>(null);
  const barRef = useRef<HTMLDivElement>(null);
  const lastToggledId = useRef<number>(undefined);
  const hasSelection = countSelected(selection) > 0;
  const isAllSelected = shownIds.every((id) => isSelected(selection, id) || !isSelectable(selection, id));

  /** With Shift, this also covers the rows between this one and the one that was toggled before it. */
  function toggle(id: number, isOn: boolean, isRange: boolean): void {
    const index = shownIds.indexOf(id);
    const previousIndex = shownIds.indexOf(lastToggledId.current ?? id);
    const start = isRange && previousIndex >= 0 ? previousIndex : index;
    lastToggledId.current = id;
    select(setRows(selection, shownIds.slice(Math.min(start, index), Math.max(start, index) + 1), isOn));
  }

  function clear(): void {
    focusInPlace(selectAllRef.current);
    select(noSelection);
  }

  /** Tabbing would take two presses for each row between a checkbox and the actions. */
  function handleKey(event: KeyboardEvent<HTMLInputElement>): void {
    const boxes = [selectAllRef.current, ...(listRef.current?.querySelectorAll('input:enabled') ?? [])];
    const index = boxes.indexOf(event.currentTarget);
    const target = { ArrowUp: boxes[index - 1], ArrowDown: boxes[index + 1], Enter: barRef.current }[
      event.key
    ];
    if (event.key === 'Escape') select(noSelection);
    if (!(target instanceof HTMLElement)) return;
    event.preventDefault();
    target.focus();
  }

  const checkbox = { type: 'checkbox', onKeyDown: handleKey, className: styles.checkbox };
  return (
    <div>
      <div className={styles.listHeader}>
        <label className={styles.selectAll}>
          <input
            {...checkbox}
            ref={selectAllRef}
            checked={isAllSelected}
            disabled={isOutdated}
            onChange={() => select(isAllSelected ? noSelection : setRows(selection, shownIds, true))}
          />
          Select all shown
        </label>
        <p className={styles.keyHint}>Arrow keys move, Shift selects a range, Enter goes to the actions</p>
      </div>
      <ul ref={listRef} aria-label="Messages">
        {messages.map((message, index) => (
          <MessageRow
            key={message.id}
            message={message}
            rowHash={formatRowHash(index, message.id)}
            checkbox={{
              ...checkbox,
              checked: isSelected(selection, message.id),
              disabled: isOutdated || isWorking || !isSelectable(selection, message.id),
              // A checkbox's change comes from a click event, even when the keyboard caused it.
              onChange: ({ target, nativeEvent }) =>
                toggle(message.id, target.checked, (nativeEvent as MouseEvent).shiftKey),
            }}
          />
        ))}
      </ul>
      {hasSelection && (
        <BulkBar
          ref={barRef}
          filters={query}
          selection={selection}
          hasMorePages={hasMorePages}
          onSelect={select}
          onClear={clear}
        />
      )}
    </div>
  );
}

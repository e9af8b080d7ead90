import { formatMessageCount, type InboxQuery } from '@postern/contracts/inbox';
import {
  standingOf,
  type BulkAction,
  type BulkRequest,
  type BulkResult,
  type Matching,
  type MatchingCount,
} from '@postern/contracts/inbox-bulk';
import { useMutation } from '@tanstack/react-query';
import { X } from 'lucide-react';
import { useState, type ReactNode, type Ref } from 'react';
import { createIdempotencyKey } from '../../../../shared/drafts';
import { Button } from '../../../../ui/button';
import { Confirm } from '../../../../ui/confirm';
import { showToast } from '../../../../ui/toaster';
import { reloadQueries, repeatOnceOptions, trpcClient } from '../../../shared/trpc';
import { describeError, showErrorToast } from '../../../shared/trpc-errors';
import { useHasTeam, useMay, usePersonName } from '../../../shared/use-me';
import { AssignButton } from './assign-button';
import * as styles from './selection.css';
import { countSelected, coversAllMatching, findChangedSelection, type Selection } from './selection';

export const bulkActionKey = ['bulk action'];

const outcomes: Readonly<Record<BulkAction, string>> = {
  read: 'marked as read',
  unread: 'marked as unread',
  spam: 'moved to Spam',
  notSpam: 'restored from Spam',
  close: 'moved to Closed',
  delete: 'deleted',
  assign: 'assigned to',
};

const maxNamed = 5;

function describeSkipped(skipped: BulkResult['skipped']): string {
  const named = skipped.slice(0, maxNamed).map(({ id, name, reason }) => `${name} (#${id}) ${reason}.`);
  const rest = skipped.length > maxNamed ? ` ${skipped.length - maxNamed} more were skipped.` : '';
  return `Skipped: ${named.join(' ')}${rest}`;
}

function describeOutcome(
  changedCount: number,
  selectedCount: number,
  outcome: string,
): { title: string; description: string } {
  if (changedCount === 0)
    return { title: 'Nothing changed', description: `The selection was already ${outcome}.` };
  return {
    title: `${formatMessageCount(changedCount)} ${outcome}`,
    description: changedCount < selectedCount ? 'The others needed no change.' : '',
  };
}

interface BulkBarProps {
  readonly ref: Ref<HTMLDivElement>;
  readonly filters: InboxQuery;
  readonly selection: Selection;
  readonly hasMorePages: boolean;
  readonly onSelect: (selection: Selection) => void;
  readonly onClear: () => void;
}

/** Says how many messages are selected, and marks, moves, assigns or deletes them. */
export function BulkBar({
  ref,
  filters,
  selection,
  hasMorePages,
  onSelect,
  onClear,
}: BulkBarProps): ReactNode {
  const [progress, setProgress] = useState(0);
  const mayDelete = useMay('erasure');
  const hasTeam = useHasTeam();
  const personName = usePersonName();
  const [idempotencyKey] = useState(createIdempotencyKey);
  const { ids, belowId, belowEntryId, seen = [] } = selection;

  const countMatching = useMutation({
    mutationFn: (leftOutIds: readonly number[]) =>
      trpcClient.inbox.countMatching.query({ matching: { filters, belowId }, ids: [...leftOutIds] }),
    onError: showErrorToast,
  });

  const act = useMutation({
    ...repeatOnceOptions,
    mutationKey: bulkActionKey,
    async mutationFn({ action, assigneeId }: Pick<BulkRequest, 'action' | 'assigneeId'>) {
      let total = 0;
      const skipped: BulkResult['skipped'] = [];
      setProgress(0);
      for (let next: number | null = belowId; next !== null;) {
        const matching: Matching | undefined = coversAllMatching(selection)
          ? { filters, belowId: next }
          : undefined;
        const result = await trpcClient.inbox.bulk.mutate({
          action,
          assigneeId,
          idempotencyKey,
          ids: [...ids],
          matching,
          seen: Object.fromEntries(seen.map((row) => [row.id, standingOf(row, action)])),
          belowEntryId,
        });
        total += result.changedCount;
        skipped.push(...result.skipped);
        setProgress(total);
        next = result.nextBelowId;
      }
      return { total, skipped };
    },
    onSuccess({ total, skipped }, { action, assigneeId }): void {
      const whom = assigneeId === undefined ? '' : ` ${personName(assigneeId) ?? 'nobody'}`;
      const outcome = outcomes[action] + whom;
      // A repeat cannot count what the try that got no answer has changed.
      const { title, description } =
        act.failureCount > 0
          ? {
              title: `${skipped.length > 0 ? 'The rest were' : 'The selection was'} ${outcome}`,
              description: '',
            }
          : describeOutcome(total, countSelected(selection), outcome);
      showToast(
        skipped.length > 0
          ? { variant: 'destructive', title, description: describeSkipped(skipped), isLasting: true }
          : { title, description },
      );
      onClear();
    },
    onError: (error) =>
      showToast({
        variant: 'destructive',
        title: 'That may be only partly done',
        description: `${describeError(error)} Repeating it is safe.`,
      }),
    onSettled: () => void reloadQueries(),
  });

  /** An older message may have come to match since all were selected, as when another tab moves it to Spam. */
  function deleteUnlessChanged(selected: MatchingCount): void {
    const changed = selected.count > 0 && findChangedSelection(selection, selected);
    if (!changed) return act.mutate({ action: 'delete' });
    onSelect(changed);
    showToast({
      variant: 'destructive',
      title: 'Nothing was deleted',
      description:
        'The messages that match have changed since you selected them. Check the list, and delete again.',
    });
    void reloadQueries();
  }

  function deleteSelected(): void {
    if (coversAllMatching(selection)) countMatching.mutate(ids, { onSuccess: deleteUnlessChanged });
    else act.mutate({ action: 'delete' });
  }

  const count = countSelected(selection);
  const messages = formatMessageCount(count);
  const disabled = act.isPending || countMatching.isPending;
  const renderButton = (action: BulkAction, label: string): ReactNode => (
    <Button look="secondary" isCompact onClick={() => act.mutate({ action })}>
      {label}
    </Button>
  );
  return (
    <div ref={ref} role="region" aria-label="Selected messages" tabIndex={-1} className={styles.bar}>
      <div className={styles.barSummary}>
        <strong role="status">
          {act.isPending
            ? `Working: ${progress.toLocaleString('en-US')} of ${count.toLocaleString('en-US')}`
            : `${count.toLocaleString('en-US')} selected`}
        </strong>
        {hasMorePages && !coversAllMatching(selection) && (
          <Button
            look="text"
            disabled={disabled}
            onClick={() =>
              countMatching.mutate([], { onSuccess: (matching) => onSelect({ ids: [], belowId, matching }) })
            }
          >
            Select All That Match
          </Button>
        )}
        <Button
          look="icon"
          aria-label="Clear the selection"
          disabled={act.isPending}
          onClick={onClear}
          className={styles.clear}
        >
          <X size={18} />
        </Button>
      </div>
      <fieldset disabled={disabled} aria-label="Actions" className={styles.barActions}>
        {renderButton('read', 'Mark Read')}
        {renderButton('unread', 'Mark Unread')}
        {filters.folder !== 'spam' && filters.folder !== 'other' && renderButton('spam', 'Mark Spam')}
        {(filters.folder ?? 'spam') === 'spam' && renderButton('notSpam', 'Not Spam')}
        {(filters.folder ?? 'open') === 'open' && (
          <Confirm
            label="Close Out"
            question={`Close out ${messages}?`}
            onConfirm={() => act.mutate({ action: 'close' })}
          >
            Open inquiries are marked as lost, and open flaw reports as dismissed. A deal that is already won
            stays won, and is only marked Done.
          </Confirm>
        )}
        {hasTeam && filters.folder !== 'spam' && filters.folder !== 'other' && (
          <AssignButton
            question={`Assign ${messages}`}
            onAssign={(assigneeId) => act.mutate({ action: 'assign', assigneeId })}
          />
        )}
        {mayDelete && (
          <Confirm label="Delete" question={`Delete ${messages}?`} onConfirm={deleteSelected}>
            Notes, history and queued notifications are deleted too. This cannot be undone.
          </Confirm>
        )}
      </fieldset>
    </div>
  );
}

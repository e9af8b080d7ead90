import type { InboxPage, InboxQuery, Message } from '@postern/contracts/inbox';
import type { MatchingCount } from '@postern/contracts/inbox-bulk';
import { useEffect, useState } from 'react';

export interface Selection {
  /** The rows that were picked or, once all that match are selected, the rows that were left out. */
  readonly ids: readonly number[];
  /** Every message that existed when a row was last picked is below this id. */
  readonly belowId: number;
  /** Every mail that existed when the first row was picked is below this id. */
  readonly belowEntryId?: number;
  /** Counts the messages that match, once they are all selected. It includes those that were left out. */
  readonly matching?: MatchingCount;
  /** Holds each selected row as it was when it was selected, because the list goes on reloading. */
  readonly seen?: readonly Message[];
}

export const noSelection: Selection = { ids: [], belowId: 0 };

export function coversAllMatching({ matching }: Selection): boolean {
  return matching !== undefined;
}

/** A message that arrived after all that match were selected cannot join them. */
export function isSelectable(selection: Selection, id: number): boolean {
  return !coversAllMatching(selection) || id < selection.belowId;
}

export function isSelected(selection: Selection, id: number): boolean {
  return isSelectable(selection, id) && selection.ids.includes(id) !== coversAllMatching(selection);
}

export function countSelected({ ids, matching }: Selection): number {
  return matching ? matching.count - ids.length : ids.length;
}

/** Takes a new count of the selected messages, and gives the selection as it is now if that differs. */
export function findChangedSelection(selection: Selection, selected: MatchingCount): Selection | undefined {
  const { ids, matching } = selection;
  const count = selected.count + ids.length;
  const idSum = ids.reduce((sum, id) => sum + id, selected.idSum);
  return count === matching?.count && idSum === matching.idSum
    ? undefined
    : { ...selection, matching: { count, idSum } };
}

/** Selects or deselects some of the rows that are shown. */
export function setRows(selection: Selection, rowIds: readonly number[], isOn: boolean): Selection {
  const others = selection.ids.filter((id) => !rowIds.includes(id));
  if (!coversAllMatching(selection)) return { ...selection, ids: isOn ? [...others, ...rowIds] : others };
  const leftOut = isOn ? [] : rowIds.filter((id) => isSelectable(selection, id));
  return { ...selection, ids: [...others, ...leftOut] };
}

/** The selection outlives the list's page, so that the operator can open a message and come back to the same selection. */
let kept = { filters: '', selection: noSelection };

/** A selection belongs to the filters under which it was made, so give the calling component those as its key. */
export function useSelection(
  query: InboxQuery,
  shown: readonly Message[],
  bounds: InboxPage['bounds'],
): [Selection, (selection: Selection) => void] {
  const filters = JSON.stringify(query);
  const [selection, setSelection] = useState(kept.filters === filters ? kept.selection : noSelection);
  useEffect(() => {
    if (kept.filters !== filters) kept = { filters, selection: noSelection };
  }, [filters]);
  const shownIds = shown.map(({ id }) => id);
  // A picked message that has left the list, such as one that was restored from Spam, must not be deleted with the rest.
  const ids = selection.ids.filter((id) => coversAllMatching(selection) || shownIds.includes(id));
  const current = { ...selection, ids };
  const select = (next: Selection): void => {
    const earlier = countSelected(current) > 0 ? current : noSelection;
    const seenRows = new Map(earlier.seen?.map((row) => [row.id, row]));
    const seen = shown.filter(({ id }) => isSelected(next, id)).map((row) => seenRows.get(row.id) ?? row);
    // The list is in the order of activity, so a row on a later page may have a higher id than any that is shown.
    const belowId = coversAllMatching(next) ? next.belowId : bounds.belowId;
    const belowEntryId = earlier.belowEntryId ?? bounds.belowEntryId;
    kept = { filters, selection: { ...next, belowId, belowEntryId, seen } };
    setSelection(kept.selection);
  };
  return [current, select];
}

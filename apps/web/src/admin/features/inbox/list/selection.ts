import type { InboxQuery, Message } from '@postern/contracts/inbox';
import { standingOf, type MatchingCount } from '@postern/contracts/inbox-bulk';
import { useEffect, useState } from 'react';

export interface Selection {
  /** The rows that were picked or, once all that match are selected, the rows that were left out. */
  readonly ids: readonly number[];
  /** Every message that the list showed when a row was last picked is below this id. */
  readonly belowId: number;
  /** Counts the messages that match, once they are all selected. It includes those that were left out. */
  readonly matching?: MatchingCount;
  /** Holds where each selected row stood when it was selected, because the list goes on reloading. */
  readonly seen?: Readonly<Record<number, string>>;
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
export function setRows(
  selection: Selection,
  shownIds: readonly number[],
  rowIds: readonly number[],
  isOn: boolean,
): Selection {
  const others = selection.ids.filter((id) => !rowIds.includes(id));
  if (!coversAllMatching(selection))
    return { ids: isOn ? [...others, ...rowIds] : others, belowId: Math.max(...shownIds) + 1 };
  const leftOut = isOn ? [] : rowIds.filter((id) => isSelectable(selection, id));
  return { ...selection, ids: [...others, ...leftOut] };
}

/** The selection outlives the list's page, so that the operator can open a message and come back to the same selection. */
let kept = { filters: '', selection: noSelection };

/** A selection belongs to the filters under which it was made, so give the calling component those as its key. */
export function useSelection(
  query: InboxQuery,
  shown: readonly Message[],
): [Selection, (selection: Selection) => void] {
  const filters = JSON.stringify(query);
  const [selection, setSelection] = useState(kept.filters === filters ? kept.selection : noSelection);
  useEffect(() => {
    if (kept.filters !== filters) kept = { filters, selection: noSelection };
  }, [filters]);
  const shownIds = shown.map(({ id }) => id);
  const select = (next: Selection): void => {
    const rows = shown.filter(({ id }) => isSelected(next, id));
    const seen = Object.fromEntries(rows.map((row) => [row.id, selection.seen?.[row.id] ?? standingOf(row)]));
    kept = { filters, selection: { ...next, seen } };
    setSelection(kept.selection);
  };
  // A picked message that has left the list, such as one that was restored from Spam, must not be deleted with the rest.
  const ids = selection.ids.filter((id) => coversAllMatching(selection) || shownIds.includes(id));
  return [{ ...selection, ids }, select];
}

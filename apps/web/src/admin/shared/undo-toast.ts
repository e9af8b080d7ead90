import { showToast } from '../../ui/toaster';
import { reloadQueries } from './trpc';
import { nameCause, showErrorToast, wasRefused } from './trpc-errors';

/** An undo is not repeated by itself, because a late one could reverse what has been decided since. */
function runUndo(undo: () => Promise<unknown>): void {
  function showFailure(error: unknown): void {
    if (wasRefused(error)) return showErrorToast(error);
    showToast({
      variant: 'destructive',
      title: 'The undo was not confirmed',
      description: nameCause(error),
      action: { label: 'Try Again', run: () => runUndo(undo) },
    });
  }
  void undo().catch(showFailure).then(reloadQueries);
}

/**
 * Says what was done, and offers to take it back. The offer still works after its page has been left.
 * @param undo must be safe to repeat
 */
export function showUndoToast(title: string, description: string, undo?: () => Promise<unknown>): void {
  showToast({ title, description, action: undo && { label: 'Undo', run: () => runUndo(undo) } });
}

import { MutationObserver } from '@tanstack/react-query';
import { queryClient } from '../../shared/query-client';
import { showToast } from '../../ui/toaster';
import { reloadQueries, repeatOnceOptions } from './trpc';
import { showErrorToast } from './trpc-errors';

function runUndo(mutationFn: () => Promise<unknown>): void {
  const undo = new MutationObserver(queryClient(), { ...repeatOnceOptions, mutationFn });
  void undo.mutate().catch(showErrorToast).then(reloadQueries);
}

/**
 * Says what was done, and offers to take it back. The offer still works after its page has been left.
 * @param undo must be safe to repeat
 */
export function showUndoToast(title: string, description: string, undo?: () => Promise<unknown>): void {
  showToast({ title, description, action: undo && { label: 'Undo', run: () => runUndo(undo) } });
}

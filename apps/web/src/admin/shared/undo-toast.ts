import { showToast } from '../../ui/toaster';
import { reloadQueries } from './trpc';
import { showErrorToast } from './trpc-errors';

/** Says what was done, and offers to take it back. The offer still works after its page has been left. */
export function showUndoToast(title: string, description: string, undo?: () => Promise<unknown>): void {
  showToast({
    title,
    description,
    action: undo && { label: 'Undo', run: () => void undo().catch(showErrorToast).then(reloadQueries) },
  });
}

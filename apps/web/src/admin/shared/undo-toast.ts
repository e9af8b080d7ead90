import { showToast } from '../../ui/toaster';
import { reloadQueries } from './trpc';
import { showErrorToast } from './trpc-errors';

type ShowUndoToast = (title: string, description: string, undo?: () => Promise<unknown>) => void;

/** Says what was done, and offers to take it back. The offer still works after its page has been left. */
export function useUndoToast(): ShowUndoToast {
  return (title, description, undo) =>
    showToast({
      title,
      description,
      action: undo && {
        label: 'Undo',
        run: () => void undo().catch(showErrorToast).then(reloadQueries),
      },
    });
}

import { showToast } from '../../ui/toaster';
import { trpc } from './trpc';
import { showErrorToast } from './trpc-errors';

type ShowUndoToast = (title: string, description: string, undo?: () => Promise<unknown>) => void;

/** Says what was done, and offers to take it back. The offer still works after its page has been left. */
export function useUndoToast(): ShowUndoToast {
  const trpcUtils = trpc.useUtils();
  return (title, description, undo) =>
    showToast({
      title,
      description,
      action: undo && {
        label: 'Undo',
        run: () =>
          void undo()
            .catch(showErrorToast)
            .then(() => trpcUtils.invalidate()),
      },
    });
}

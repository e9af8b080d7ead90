import * as Toast from '@radix-ui/react-toast';
import { X } from 'lucide-react';
import { useSyncExternalStore, type ReactNode } from 'react';
import { button } from './button.css';
import { subtitle } from './text.css';
import { currentToast, dismissToast, onToastChange, openToast, type ToastContent } from './toast-store';
import * as styles from './toaster.css';

/**
 * `showToast` is exported here rather than from the store, so that any page that can show a toast also loads `Toaster`.
 * A toast can then appear even when the network has just failed.
 */
export function showToast(content: ToastContent): void {
  openToast(content);
}

/** Render this only in the browser. On the server, Radix writes style attributes, which the content security policy blocks. */
export function Toaster(): ReactNode {
  const toast = useSyncExternalStore(onToastChange, currentToast);
  return (
    // Each toast gets its own provider, because one stays paused if its toast closes under the pointer or the focus.
    <Toast.Provider key={toast?.id} duration={5000} swipeDirection="right" swipeThreshold={50}>
      {toast && (
        <Toast.Root
          open={toast.open}
          duration={toast.isLasting ? Infinity : undefined}
          onOpenChange={dismissToast}
          className={styles.toast[toast.variant ?? 'default']}
        >
          <div className={styles.content}>
            <Toast.Title className={subtitle}>{toast.title}</Toast.Title>
            <Toast.Description className={styles.description}>{toast.description}</Toast.Description>
            {toast.action && (
              <Toast.Action altText={toast.action.label} onClick={toast.action.run} className={button.text}>
                {toast.action.label}
              </Toast.Action>
            )}
          </div>
          <Toast.Close aria-label="Close" className={button.icon}>
            <X size={18} />
          </Toast.Close>
        </Toast.Root>
      )}
      <Toast.Viewport hotkey={['F8']} className={styles.viewport} />
    </Toast.Provider>
  );
}

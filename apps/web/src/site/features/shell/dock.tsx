import {
  lazy,
  startTransition,
  Suspense,
  useEffect,
  useState,
  useSyncExternalStore,
  type ReactNode,
} from 'react';
import { currentToast, onToastChange } from '../../../ui/toast-store';
import { CookieChoice } from '../consent/cookie-choice';
import { dock } from './shell.css';

// A page that can show a toast has loaded this script already, so a toast appears even if the network has failed.
const Toaster = lazy(async () => ({ default: (await import('../../../ui/toaster')).Toaster }));

/**
 * Holds the toasts, notices and cookie controls that float over the page. They depend on the browser's
 * storage, so the server renders none of them.
 */
export function Dock({ children }: { children: ReactNode }): ReactNode {
  const [isMounted, setMounted] = useState(false);
  const toast = useSyncExternalStore(onToastChange, currentToast, currentToast);
  useEffect(() => startTransition(() => setMounted(true)), []);
  if (!isMounted) return null;
  return (
    <div className={dock}>
      <Suspense>{toast && <Toaster />}</Suspense>
      {children}
      <CookieChoice />
    </div>
  );
}

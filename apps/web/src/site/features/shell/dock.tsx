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

// Already loaded by any page that can show a toast, so it appears even when the network has just failed.
const Toaster = lazy(async () => ({ default: (await import('../../../ui/toaster')).Toaster }));

/** What floats over the page. It depends on the browser's storage, so the server renders none of it. */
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

import { authApiPaths } from '@postern/contracts/admin-paths';
import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { holdsDraftInMemory } from '../../shared/drafts';
import { request } from '../../shared/request';
import { Button } from '../../ui/button';
import * as text from '../../ui/text.css';
import { failure, loading } from './lazy-screen.css';
import { useTitle } from './use-title';

/** Only a new page load helps if the server has been upgraded, or if the browser remembers a failed `import()`. */
type Failure = 'offline' | 'needs reload';

/** Reloading without a connection would replace the admin with the browser's error page. */
const findFailure = (): Promise<Failure> =>
  request('GET', authApiPaths.status).then(
    () => 'needs reload',
    () => 'offline',
  );

function FailedScreen({ cause, onRetry }: { cause: Failure; onRetry: () => void }): ReactNode {
  useTitle('Failed to load');
  useEffect(() => {
    addEventListener('online', onRetry);
    return () => removeEventListener('online', onRetry);
  }, [onRetry]);
  const isOffline = cause === 'offline';
  return (
    <div role="alert" className={failure}>
      <h1 className={text.title}>Failed to load this screen</h1>
      <p className={text.muted}>
        {isOffline ? 'The server cannot be reached. Check the connection.' : 'Reload the page to get it.'}
        {!isOffline &&
          holdsDraftInMemory() &&
          ' That loses chosen files and unsent text in a room, so go back and send those first.'}
      </p>
      <Button isCompact onClick={isOffline ? onRetry : () => location.reload()}>
        {isOffline ? 'Try Again' : 'Reload'}
      </Button>
    </div>
  );
}

/**
 * Makes a screen whose code is loaded when it is first shown. React's `lazy` is not used, because Suspense holds
 * back a screen for up to 300 ms after it has loaded.
 */
export function lazyScreen<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  let Loaded: ComponentType<Props> | undefined;
  return function LazyScreen(props: Props): ReactNode {
    const [state, setState] = useState<'loading' | 'loaded' | Failure>(Loaded ? 'loaded' : 'loading');
    useEffect(() => {
      if (state !== 'loading') return;
      load().then(
        (screen) => {
          Loaded = screen;
          setState('loaded');
        },
        async () => setState(await findFailure()),
      );
    }, [state]);
    if (Loaded) return <Loaded {...props} />;
    if (state === 'offline' || state === 'needs reload')
      return <FailedScreen cause={state} onRetry={() => setState('loading')} />;
    return (
      <p role="status" className={loading}>
        Loading...
      </p>
    );
  };
}

import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { loading } from './lazy-screen.css';

/**
 * Makes a screen whose code is loaded when it is first shown. React's `lazy` is not used, because Suspense holds
 * back a screen for up to 300 ms after it has loaded.
 */
export function lazyScreen<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  let Loaded: ComponentType<Props> | undefined;
  return function LazyScreen(props: Props): ReactNode {
    const [state, setState] = useState(Loaded ? 'loaded' : 'loading');
    useEffect(() => {
      if (state !== 'loading') return;
      load().then(
        (screen) => {
          Loaded = screen;
          setState('loaded');
        },
        () => setState('failed'),
      );
    }, [state]);
    if (Loaded) return <Loaded {...props} />;
    if (state === 'loading')
      return (
        <p role="status" className={loading}>
          Loading...
        </p>
      );
    // A browser remembers a failed `import()` until the next page load.
    return (
      <Notice tone="error">
        <p>Failed to load this screen. The connection is down, or the server was upgraded.</p>
        <div>
          <Button isCompact onClick={() => location.reload()}>
            Try Again
          </Button>
        </div>
      </Notice>
    );
  };
}

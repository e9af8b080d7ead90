import type { PageState } from '@postern/contracts/site';
import { startTransition, useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { Router } from 'react-router-dom';
import { rememberFirstVisit } from '../shared/consent';
import { readEmbeddedState } from '../shared/page-state';
import { App, type LoadedPage } from './app';
import { NavigationNotice } from './features/shell/navigation-notice';
import { listenToBrowser } from './navigation/browser-events';
import { PageNavigator, pathAndQuery } from './navigation/page-navigator';
import type { Page } from './page';

/** These tags describe the page that the server sent. A phone's Share button reads them, so they must not go stale. */
const firstPageTags =
  'link[rel=canonical], meta[name=description], meta[property^="og:"], script[type="application/ld+json"]';

function BrowserApp({ first, firstUrl }: { first: LoadedPage; firstUrl: URL }): ReactNode {
  const [navigator] = useState(() => new PageNavigator(first, firstUrl));
  const { subscribe, getState, retry, dismissFailure } = navigator;
  const { shown, location, type, status } = useSyncExternalStore(subscribe, getState, getState);
  const hasLeftFirstPage = location.pathname !== firstUrl.pathname || location.search !== firstUrl.search;

  useEffect(() => {
    // The visitor may have pressed Back or Forward while the scripts were still loading.
    if (pathAndQuery(window.location) !== pathAndQuery(firstUrl)) navigator.followHistory();
    return listenToBrowser(navigator);
  }, [navigator, firstUrl]);

  useEffect(() => {
    if (hasLeftFirstPage) for (const tag of document.head.querySelectorAll(firstPageTags)) tag.remove();
  }, [hasLeftFirstPage]);

  return (
    <Router navigator={navigator} location={location} navigationType={type}>
      <App
        {...shown}
        notice={<NavigationNotice status={status} onRetry={retry} onClose={dismissFailure} />}
      />
    </Router>
  );
}

/** Hands the page that the server sent for `url` over to React. */
export function hydrate(page: Page, url: URL): void {
  const root = document.getElementById('root');
  if (!root) return;
  rememberFirstVisit();
  const first = { page, state: readEmbeddedState() as PageState };
  // As a transition, the work is cut into slices that leave the page responsive.
  startTransition(() => {
    hydrateRoot(root, <BrowserApp first={first} firstUrl={url} />);
  });
}

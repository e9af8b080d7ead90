import { startTransition } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { firstVisit } from '../shared/consent';
import { embeddedState } from '../shared/page-state';
import { App } from './app';
import { loadPage, pageNameAt } from './routes';

/** Fetches a page's script while the pointer or the focus is still on its link. */
function preload({ target }: Event): void {
  const link = target instanceof Element ? target.closest('a') : null;
  if (link?.origin === location.origin) loadPage(pageNameAt(link.pathname)).catch(() => undefined);
}

export function hydrate(): void {
  const root = document.getElementById('root');
  if (!root) return;
  firstVisit();
  // As a transition, the work is cut into slices that leave the page responsive.
  startTransition(() => {
    hydrateRoot(
      root,
      <BrowserRouter>
        <App state={embeddedState()} />
      </BrowserRouter>,
    );
  });
  for (const type of ['pointerover', 'focusin']) document.addEventListener(type, preload);
}

import { matchRoute } from './match-route';
import { pathAndQuery, type PageNavigator } from './page-navigator';
import { loadPageScript } from './page-scripts';

function internalLinkOf({ target }: Event): HTMLAnchorElement | undefined {
  const link = target instanceof Element ? target.closest('a') : null;
  return link?.origin === location.origin ? link : undefined;
}

/** Fetches a page's script while the pointer or the focus is still on its link. */
function preloadLink(event: Event): void {
  const link = internalLinkOf(event);
  const match = link && matchRoute(link.pathname);
  // If this fails, a click on the link tries again and reports the failure.
  if (match) loadPageScript(match.route.page).catch(() => undefined);
}

/** Makes a plain `<a>`, such as one in a post's text, behave like react-router's `Link`. */
function followPlainLink(event: MouseEvent, navigator: PageNavigator): void {
  const link = internalLinkOf(event);
  if (!link || event.defaultPrevented) return;
  const hasModifierKey = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  const opensElsewhere = hasModifierKey || event.button !== 0 || link.target || link.hasAttribute('download');
  const isAnchorOnThisPage = link.href.includes('#') && pathAndQuery(link) === pathAndQuery(location);
  if (opensElsewhere || isAnchorOnThisPage) return;
  event.preventDefault();
  navigator.push(link.href);
}

/** Connects the navigator to links and to Back and Forward. Returns a function that disconnects it. */
export function listenToBrowser(navigator: PageNavigator): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  addEventListener('popstate', navigator.followHistory, { signal });
  addEventListener('click', (event) => followPlainLink(event, navigator), { signal });
  addEventListener('pointerover', preloadLink, { signal });
  addEventListener('focusin', preloadLink, { signal });
  return () => listening.abort();
}

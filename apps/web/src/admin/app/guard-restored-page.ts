import { authStatusQuery, claimPage } from '../shared/session';
import { trpcClient } from '../shared/trpc';

async function isSamePersonSignedIn(): Promise<boolean> {
  const { isAuthenticated } = await authStatusQuery.queryFn();
  return isAuthenticated && claimPage(await trpcClient.team.me.query());
}

async function showIfSignedIn(): Promise<void> {
  if (await isSamePersonSignedIn().catch(() => false)) document.body.style.visibility = '';
  else location.reload();
}

/**
 * The back/forward cache restores a page with all that it showed, even after Log Out. So a page is hidden as it is
 * left, and is shown again only once the server has confirmed that the session is the same person's.
 */
export function guardRestoredPage(): void {
  addEventListener('pagehide', () => (document.body.style.visibility = 'hidden'));
  addEventListener('pageshow', ({ persisted }) => {
    if (persisted) void showIfSignedIn();
  });
}

import { authApiPaths, type AuthStatus } from '@postern/contracts/auth';
import { queryClient } from '../../shared/query-client';
import { getJson, request } from '../../shared/request';
import { clearSessionStorage, readStorage, writeStorage } from '../../shared/storage';
import { loginPath } from './paths';

/** The router's location state carries this to the login page. */
export interface LoginState {
  readonly returnTo?: string;
  readonly error?: string;
  readonly isEnrolling?: boolean;
}

export const verificationFailedMessage = 'Failed to verify your authentication. Please try again.';

export const sessionEndedMessage =
  'Your session has ended. Sign in again: what you typed is kept in this tab.';

const wasSignedInKey = 'was-signed-in';

export function rememberSignIn(personId: number): void {
  writeStorage(wasSignedInKey, String(personId), 'sessionStorage');
}

export function wasAnotherPerson(personId: number): boolean {
  const earlierId = Number(readStorage(wasSignedInKey, 'sessionStorage'));
  return earlierId > 0 && earlierId !== personId;
}

/** Drops all that this tab has loaded or drafted for someone else. */
export function startOver(): void {
  clearSessionStorage();
  location.reload();
}

/** This is true if the tab has had a session and has not logged out. */
export function wasSignedIn(): boolean {
  return readStorage(wasSignedInKey, 'sessionStorage') !== null;
}

export const authStatusQuery = {
  queryKey: [authApiPaths.status],
  queryFn: (): Promise<AuthStatus> => getJson<AuthStatus>(authApiPaths.status),
};

export function markSignedIn(): void {
  queryClient().setQueryData<AuthStatus>(authStatusQuery.queryKey, {
    isAuthenticated: true,
    hasCredentials: true,
  });
}

/** `RequireSignIn` watches the same query, and so redirects to the login page. */
export function markSignedOut(): void {
  queryClient().setQueryData<AuthStatus>(
    authStatusQuery.queryKey,
    (status) => status && { ...status, isAuthenticated: false },
  );
}

export async function signOut(): Promise<void> {
  await request('POST', authApiPaths.logout);
  // This removes the drafts, and a full page load clears the query cache. So no visitor's message stays in this tab.
  clearSessionStorage();
  location.replace(loginPath);
}

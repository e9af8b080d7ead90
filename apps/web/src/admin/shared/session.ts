import { authApiPaths, type AuthStatus } from '@postern/contracts/auth';
import { queryClient } from '../../shared/query-client';
import { getJson } from '../../shared/request';

/** What the login page is told by the page that sent the operator there. */
export interface LoginState {
  readonly returnTo?: string;
  readonly error?: string;
  readonly isEnrolling?: boolean;
}

export const verificationFailedMessage = 'Failed to verify your authentication. Please try again.';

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

/** The guard then leaves for the login page. */
export function markSignedOut(): void {
  queryClient().setQueryData<AuthStatus>(
    authStatusQuery.queryKey,
    (status) => status && { ...status, isAuthenticated: false },
  );
}

import { authApiPaths, authPaths } from '@postern/contracts/admin-paths';
import type { AuthStatus, QrCode } from '@postern/contracts/auth';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, Navigate } from 'react-router-dom';
import { queryClient } from '../../../shared/query-client';
import { getJson, request, serverMessage } from '../../../shared/request';
import { Button } from '../../../ui/button';
import { link } from '../../../ui/text.css';
import { homePath } from '../../shared/paths';
import { authStatusQuery, markSignedIn, wasSignedIn, type LoginState } from '../../shared/session';
import { untilAnsweredOptions, type QueryState } from '../../shared/trpc';
import { describeError, sessionEndedMessage } from '../../shared/trpc-errors';
import { useLinkToken, useLoginState } from '../../shared/use-link-token';
import { useTitle } from '../../shared/use-title';
import { describePasskeyError, signInWithoutEnrolling, signInWithPasskey } from '../../shared/webauthn';
import * as styles from './login.css';
import { WrongHostNotice } from './wrong-host-notice';

const statusWithoutLinkUrl = `${authApiPaths.status}?skipEnrollment=true`;

/** Without its answers the page has no button, so a check that got none is repeated sooner. */
const pollEveryMinute = {
  refetchInterval: (query: QueryState): number => untilAnsweredOptions.refetchInterval(query) || 60_000,
  refetchIntervalInBackground: true,
};

function describeSetupFailure(error: unknown): string {
  return `Failed to setup secure authentication. ${describeError(error)}`;
}

async function redeemEnrollmentLink(token: string): Promise<LoginState> {
  try {
    await request('POST', authApiPaths.enroll, { token });
    return { isEnrolling: true };
  } catch (error) {
    return { error: serverMessage(error) ?? describeSetupFailure(error) };
  }
}

export function LoginPage(): ReactNode {
  useTitle('M1.0');
  const { returnTo, error: linkError, isEnrolling } = useLoginState();
  const isRedeeming = useLinkToken('enroll', redeemEnrollmentLink);
  const signIn = useMutation({
    mutationFn: (ceremony: () => Promise<void>) => ceremony(),
    onSuccess: markSignedIn,
    // A failed attempt may mean that the choice between signing in and registering has changed, so it is loaded again.
    onError: () => void queryClient().invalidateQueries({ queryKey: [authApiPaths.qrCode] }),
  });

  // Someone may sign in by a link in another tab, and come back to what they had typed in this one.
  const status = useQuery({
    ...authStatusQuery,
    ...pollEveryMinute,
    refetchOnWindowFocus: 'always',
    enabled: !isRedeeming,
  });
  // Someone who is signed in and opens an enrollment link has come to add a passkey, so they are not redirected.
  const isAddingPasskey = isEnrolling && !status.data?.hasCredentials;
  const shouldRedirect = signIn.isSuccess || (status.data?.isAuthenticated && !isAddingPasskey);
  const qr = useQuery({
    queryKey: [authApiPaths.qrCode],
    queryFn: () => getJson<QrCode>(authApiPaths.qrCode),
    ...pollEveryMinute,
    gcTime: 0,
    enabled: status.isSuccess && !shouldRedirect,
  });

  // A browser that has opened an enrollment link is told to register, though it may hold a passkey already.
  const isToldToRegister = qr.data?.hasCredentials === false;
  const { data: statusWithoutLink } = useQuery({
    queryKey: [statusWithoutLinkUrl],
    queryFn: () => getJson<AuthStatus>(statusWithoutLinkUrl),
    gcTime: 0,
    enabled: isToldToRegister,
  });
  const canSignInInstead = isToldToRegister && statusWithoutLink?.hasCredentials;

  const hasCredentials = !!qr.data?.hasCredentials;
  const action = hasCredentials ? 'Sign in with a passkey' : 'Register a passkey';
  const loadError = status.error ?? qr.error;

  let error = signIn.isIdle ? linkError : undefined;
  if (signIn.error) error = describePasskeyError(signIn.error);
  else if (loadError) error = describeSetupFailure(loadError);

  const hasSessionEnded = status.data?.isAuthenticated === false && wasSignedIn();
  return (
    <main id="main" tabIndex={-1} className={styles.page}>
      <h1 className={styles.heading}>M1.0</h1>
      <div className={styles.qrFrame}>
        {shouldRedirect && (
          <>
            <p role="status">Redirecting...</p>
            <Navigate
              to={returnTo ?? homePath}
              replace
              state={{ wantsStart: !returnTo } satisfies LoginState}
            />
          </>
        )}
        {!shouldRedirect && qr.data && (
          <button
            type="button"
            aria-label={action}
            aria-busy={signIn.isPending}
            className={styles.qrButton}
            onClick={() => {
              if (!signIn.isPending)
                signIn.mutate(() => signInWithPasskey(hasCredentials, qr.data.enrollsId));
            }}
          >
            <img src={qr.data.qrCode} alt="QR code" width={240} height={240} />
          </button>
        )}
        {!shouldRedirect && !qr.data && !loadError && (
          <div role="status" aria-label="Loading" className={styles.spinner} />
        )}
      </div>
      <div className={styles.messages}>
        {hasSessionEnded && (
          <p role="status" className={styles.sessionEnded}>
            {sessionEndedMessage}
          </p>
        )}
        {qr.data?.enrolls && !shouldRedirect && (
          <p className={styles.sessionEnded}>
            This link is for <bdi>{qr.data.enrolls}</bdi>.
          </p>
        )}
        {qr.data && !shouldRedirect && (
          <p>{`Select the code to ${action.toLowerCase()}${hasSessionEnded ? '' : ', or scan it to carry on from a phone'}.`}</p>
        )}
        {error && (
          <p role="alert" className={styles.error}>
            {error}
          </p>
        )}
        {canSignInInstead && !shouldRedirect && (
          <div>
            <Button
              look="secondary"
              isCompact
              disabled={signIn.isPending}
              onClick={() => signIn.mutate(signInWithoutEnrolling)}
            >
              Sign In with a Passkey You Have
            </Button>
          </div>
        )}
        <WrongHostNotice />
        {signIn.isError && hasCredentials && (
          <Link to={authPaths.recover} className={link}>
            Lost your passkey?
          </Link>
        )}
      </div>
    </main>
  );
}

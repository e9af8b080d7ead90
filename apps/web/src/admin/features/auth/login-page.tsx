import { analyticsPaths } from '@postern/contracts/analytics';
import { authApiPaths, authPaths, type QrCode } from '@postern/contracts/auth';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, Navigate } from 'react-router-dom';
import { queryClient } from '../../../shared/query-client';
import { getJson, request, serverMessage } from '../../../shared/request';
import { link } from '../../../ui/text.css';
import { AddressNotice } from './wrong-host-notice';
import * as styles from './login.css';
import { explainFailure, signInWithPasskey } from './webauthn';
import { noteSignedIn, statusQuery, type LoginState } from '../../shared/session';
import { useLinkToken, useLoginState } from '../../shared/use-link-token';
import { useTitle } from '../../shared/use-title';

const setupFailed = 'Failed to setup secure authentication';
const polled = { refetchInterval: 60_000, refetchIntervalInBackground: true };

function enroll(token: string): Promise<LoginState> {
  return request('POST', authApiPaths.enroll, { token }).then(
    () => ({ isEnrolling: true }),
    (error: unknown) => ({ error: serverMessage(error) ?? setupFailed }),
  );
}

export function Login(): ReactNode {
  useTitle('M1.0');
  const { returnTo = analyticsPaths.dashboard, error: linkError, isEnrolling } = useLoginState();
  const isRedeeming = useLinkToken('enroll', enroll);
  const signIn = useMutation({
    mutationFn: signInWithPasskey,
    onSuccess: noteSignedIn,
    // The attempt may have shown that this browser is to register, or no longer is.
    onError: () => void queryClient().invalidateQueries({ queryKey: [authApiPaths.qrCode] }),
    networkMode: 'always',
  });

  const status = useQuery({ ...statusQuery, ...polled, enabled: !isRedeeming });
  // Someone who is signed in and opens an enrollment link has come to add a passkey, so they stay.
  const isDone =
    signIn.isSuccess || (status.data?.isAuthenticated && !(isEnrolling && !status.data.hasCredentials));
  const qr = useQuery({
    queryKey: [authApiPaths.qrCode],
    queryFn: () => getJson<QrCode>(authApiPaths.qrCode),
    ...polled,
    gcTime: 0,
    enabled: status.isSuccess && !isDone,
  });

  const hasCredentials = !!qr.data?.hasCredentials;
  const action = hasCredentials ? 'Sign in with a passkey' : 'Register a passkey';
  const isBroken = status.isError || qr.isError;
  const error = signIn.error
    ? explainFailure(signIn.error)
    : isBroken
      ? setupFailed
      : signIn.isIdle && linkError;

  return (
    <main id="main" tabIndex={-1} className={styles.login}>
      <h1 className={styles.name}>M1.0</h1>
      <div className={styles.frame}>
        {isDone ? (
          <>
            <p role="status">Redirecting...</p>
            <Navigate to={returnTo} replace />
          </>
        ) : qr.data ? (
          <button
            type="button"
            aria-label={action}
            aria-busy={signIn.isPending}
            className={styles.qrButton}
            onClick={() => signIn.isPending || signIn.mutate(hasCredentials)}
          >
            <img src={qr.data.qrCode} alt="QR code" width={240} height={240} />
          </button>
        ) : (
          !isBroken && <div role="status" aria-label="Loading" className={styles.spinner} />
        )}
      </div>
      <div className={styles.words}>
        {qr.data && !isDone && (
          <p>{`Select the code to ${action.toLowerCase()}, or scan it to carry on from a phone.`}</p>
        )}
        {error && (
          <p role="alert" className={styles.error}>
            {error}
          </p>
        )}
        <AddressNotice />
        {signIn.isError && hasCredentials && (
          <Link to={authPaths.recover} className={link}>
            Lost your passkey?
          </Link>
        )}
      </div>
    </main>
  );
}

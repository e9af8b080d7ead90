import { authApiPaths } from '@postern/contracts/admin-paths';
import { freshSignInRequired } from '@postern/contracts/team';
import {
  browserSupportsWebAuthn,
  startAuthentication,
  startRegistration,
  WebAuthnError,
  type PublicKeyCredentialCreationOptionsJSON,
  type PublicKeyCredentialRequestOptionsJSON,
  type WebAuthnErrorCode,
} from '@simplewebauthn/browser';
import { getJson, request, RequestError, serverMessage } from '../../shared/request';
import { changeSession } from './session';
import { describeError, findRefusal } from './trpc-errors';

/** This error's message is written for the operator, and is shown as it is. */
class SignInError extends Error {}

const abortedMessage = 'The passkey ceremony was aborted, or it timed out. Please try again.';

const webAuthnErrorMessages: Partial<Record<WebAuthnErrorCode, string>> = {
  ERROR_CEREMONY_ABORTED: abortedMessage,
  ERROR_PASSTHROUGH_SEE_CAUSE_PROPERTY: abortedMessage,
  ERROR_AUTHENTICATOR_PREVIOUSLY_REGISTERED: 'This authenticator was previously registered.',
  ERROR_INVALID_RP_ID: 'The relying-party id is invalid for this domain.',
  ERROR_INVALID_DOMAIN: 'This is an invalid domain for passkeys, which need a host name or localhost.',
  ERROR_INVALID_USER_ID_LENGTH: 'The user id length is invalid: it must be 1 to 64 bytes.',
  ERROR_AUTHENTICATOR_MISSING_USER_VERIFICATION_SUPPORT:
    'This authenticator does not support user verification.',
  ERROR_AUTHENTICATOR_MISSING_DISCOVERABLE_CREDENTIAL_SUPPORT:
    'This authenticator does not support discoverable credentials.',
};

export function describePasskeyError(error: unknown): string {
  if (error instanceof SignInError) return error.message;
  const knownMessage = error instanceof WebAuthnError ? webAuthnErrorMessages[error.code] : undefined;
  return knownMessage ?? 'Authentication failed';
}

/** If the request fails, this throws the server's message, or the fallback and the cause if the server gave none. */
async function withErrorMessage<Result>(pending: Promise<Result>, fallback: string): Promise<Result> {
  try {
    return await pending;
  } catch (error) {
    throw new SignInError(serverMessage(error) ?? `${fallback}. ${describeError(error)}`, { cause: error });
  }
}

function getRequestError(error: unknown): RequestError | undefined {
  return error instanceof SignInError && error.cause instanceof RequestError ? error.cause : undefined;
}

/** The person is named, because another tab may have changed this browser's session or its enrollment link. */
async function register(personId: number | undefined): Promise<void> {
  const query = personId === undefined ? '' : `?person=${personId}`;
  const optionsJSON = await withErrorMessage(
    getJson<PublicKeyCredentialCreationOptionsJSON>(authApiPaths.registerOptions + query),
    'Failed to get registration options',
  );
  const attestation = await startRegistration({ optionsJSON });
  await withErrorMessage(
    request('POST', authApiPaths.register + query, attestation),
    'Failed to verify registration',
  );
}

async function authenticate(optionsUrl: string = authApiPaths.loginOptions): Promise<void> {
  const optionsJSON = await withErrorMessage(
    getJson<PublicKeyCredentialRequestOptionsJSON>(optionsUrl),
    'Failed to get authentication options',
  );
  const assertion = await startAuthentication({ optionsJSON });
  await withErrorMessage(
    changeSession(() => request('POST', authApiPaths.login, assertion)),
    'Failed to verify authentication',
  );
}

function requireWebAuthn(): void {
  if (!browserSupportsWebAuthn()) throw new SignInError('WebAuthn is not supported in this browser');
}

/** Signs in with a stored passkey. If there is none, or the server asks for it, this registers one instead. */
export async function signInWithPasskey(hasCredentials: boolean, enrollsId?: number): Promise<void> {
  requireWebAuthn();
  if (!hasCredentials) return register(enrollsId);
  try {
    await authenticate();
  } catch (error) {
    if (!getRequestError(error)?.body.shouldRegister) throw error;
    await register(enrollsId);
  }
}

/** Signs in with a stored passkey although this browser has opened an enrollment link. The link stays unused. */
export async function signInWithoutEnrolling(): Promise<void> {
  requireWebAuthn();
  await authenticate(`${authApiPaths.loginOptions}?skipEnrollment=true`);
}

/** Adds a passkey for a signed-in operator. The server requires a recent sign-in, so they may have to sign in again. */
export async function addPasskey(personId: number, hasCredentials: boolean): Promise<void> {
  requireWebAuthn();
  try {
    await register(personId);
  } catch (error) {
    const needsFreshSignIn = getRequestError(error)?.status === 403;
    if (!needsFreshSignIn || !hasCredentials) throw error;
    await signInWithoutEnrolling();
    await register(personId);
  }
}

/** Runs a change. If the server wants a fresh sign-in for it, this asks for a passkey and tries again. */
export async function withFreshSignIn<Result>(change: () => Promise<Result>): Promise<Result> {
  try {
    return await change();
  } catch (error) {
    if (findRefusal(error) !== freshSignInRequired) throw error;
    // Without a passkey, the server's own words say what to do.
    await signInWithoutEnrolling().catch(() => Promise.reject(error as Error));
    return change();
  }
}

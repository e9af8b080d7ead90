import { authApiPaths } from '@postern/contracts/auth';
import {
  browserSupportsWebAuthn,
  startAuthentication,
  startRegistration,
  WebAuthnError,
  type PublicKeyCredentialCreationOptionsJSON,
  type PublicKeyCredentialRequestOptionsJSON,
  type WebAuthnErrorCode,
} from '@simplewebauthn/browser';
import { getJson, request, RequestError, serverMessage } from '../../../shared/request';

/** A failure whose message is meant for the operator. */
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
  return (error instanceof WebAuthnError && webAuthnErrorMessages[error.code]) || 'Authentication failed';
}

function failing(fallback: string): (error: unknown) => never {
  return (error) => {
    throw new SignInError(serverMessage(error) ?? fallback, { cause: error });
  };
}

async function register(): Promise<void> {
  const optionsJSON = await getJson<PublicKeyCredentialCreationOptionsJSON>(
    authApiPaths.registerOptions,
  ).catch(failing('Failed to get registration options'));
  const attestation = await startRegistration({ optionsJSON });
  await request('POST', authApiPaths.register, attestation).catch(failing('Failed to verify registration'));
}

/** @returns false if the server wants this browser to register instead */
async function logIn(): Promise<boolean> {
  const optionsJSON = await getJson<PublicKeyCredentialRequestOptionsJSON>(authApiPaths.loginOptions).catch(
    (error: unknown) =>
      error instanceof RequestError && error.body.shouldRegister
        ? undefined
        : failing('Failed to get authentication options')(error),
  );
  if (!optionsJSON) return false;
  const assertion = await startAuthentication({ optionsJSON });
  await request('POST', authApiPaths.login, assertion).catch(failing('Failed to verify authentication'));
  return true;
}

function requireWebAuthn(): void {
  if (!browserSupportsWebAuthn()) throw new SignInError('WebAuthn is not supported in this browser');
}

export async function signInWithPasskey(hasCredentials: boolean): Promise<void> {
  requireWebAuthn();
  if (!hasCredentials || !(await logIn())) await register();
}

/** For someone who is signed in. The server wants a recent sign-in, so an older one is first made again. */
export async function addPasskey(hasCredentials: boolean): Promise<void> {
  requireWebAuthn();
  try {
    await register();
  } catch (error) {
    const needsFreshSignIn =
      error instanceof SignInError && error.cause instanceof RequestError && error.cause.status === 403;
    if (!needsFreshSignIn || !hasCredentials) throw error;
    await signInWithPasskey(true);
    await register();
  }
}

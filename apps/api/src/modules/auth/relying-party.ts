import type { Assertion, Attestation } from '@postern/contracts/auth';
import { lifetimeMs } from '@postern/contracts/limits';
import type {
  AuthenticatorTransportFuture,
  PublicKeyCredentialCreationOptionsJSON,
  PublicKeyCredentialRequestOptionsJSON,
} from '@simplewebauthn/server';
import type { SiteConfig } from '../../platform/config';

export interface Credential {
  readonly id: string;
  readonly publicKey: string;
  readonly counter: number;
  readonly transports: string[];
}

const knownTransports: readonly string[] = ['ble', 'cable', 'hybrid', 'internal', 'nfc', 'smart-card', 'usb'];

function isTransport(name: string): name is AuthenticatorTransportFuture {
  return knownTransports.includes(name);
}

function toDescriptor({ id, transports }: Credential): {
  id: string;
  transports: AuthenticatorTransportFuture[];
} {
  return { id, transports: transports.filter(isTransport) };
}

/** The library is loaded on first use, because it is large and most runs of the program never see a sign-in. */
function loadWebAuthn(): Promise<typeof import('@simplewebauthn/server')> {
  return import('@simplewebauthn/server');
}

/**
 * The server's side of WebAuthn, which the standard calls the relying party. The library's errors quote the expected
 * challenge, so they are not passed on: a verification that fails returns undefined.
 */
export class RelyingParty {
  readonly id: string;

  constructor(private readonly site: SiteConfig) {
    this.id = new URL(site.publicUrl).hostname;
  }

  async buildRegistrationOptions(
    siteName: string,
    user: { username: string; userHandle: string; name: string },
    existing: readonly Credential[],
  ): Promise<PublicKeyCredentialCreationOptionsJSON> {
    const webauthn = await loadWebAuthn();
    return webauthn.generateRegistrationOptions({
      rpID: this.id,
      rpName: siteName,
      userID: Uint8Array.from(Buffer.from(user.userHandle, 'base64url')),
      userName: user.username,
      userDisplayName: user.name || siteName,
      timeout: lifetimeMs.challenge,
      excludeCredentials: existing.map(toDescriptor),
      authenticatorSelection: { residentKey: 'required', userVerification: 'required' },
    });
  }

  /** Without a list of passkeys, the browser offers any that it has for this site. */
  async buildLoginOptions(allowed?: readonly Credential[]): Promise<PublicKeyCredentialRequestOptionsJSON> {
    const webauthn = await loadWebAuthn();
    return webauthn.generateAuthenticationOptions({
      rpID: this.id,
      timeout: lifetimeMs.challenge,
      userVerification: 'required',
      allowCredentials: allowed?.map(toDescriptor),
    });
  }

  /** Verifies the browser's response to a registration, and returns the new passkey. */
  async verifyAttestation(attestation: Attestation, challenge: string): Promise<Credential | undefined> {
    const transports = [...new Set(attestation.response.transports)].filter(isTransport);
    const response = {
      ...attestation,
      response: { ...attestation.response, transports },
      clientExtensionResults: {},
    };
    const webauthn = await loadWebAuthn();
    const result = await webauthn
      .verifyRegistrationResponse({ response, ...this.buildExpectations(challenge) })
      .catch(() => undefined);
    if (!result?.verified) return undefined;
    const { id, publicKey, counter } = result.registrationInfo.credential;
    if (id !== attestation.id) return undefined;
    return { id, publicKey: Buffer.from(publicKey).toString('base64url'), counter, transports };
  }

  /** Verifies the browser's response to a sign-in, and returns the authenticator's new signature counter. */
  async verifyAssertion(
    assertion: Assertion,
    challenge: string,
    stored: Credential,
    userHandle: string,
  ): Promise<number | undefined> {
    // The library does not compare the user handle. An authenticator may leave it out, and the id names the person too.
    const { userHandle: claimedHandle, ...response } = assertion.response;
    if (
      claimedHandle &&
      !Buffer.from(claimedHandle, 'base64url').equals(Buffer.from(userHandle, 'base64url'))
    )
      return undefined;
    const publicKey = Uint8Array.from(Buffer.from(stored.publicKey, 'base64url'));
    const webauthn = await loadWebAuthn();
    const result = await webauthn
      .verifyAuthenticationResponse({
        response: { ...assertion, response, clientExtensionResults: {} },
        credential: { id: stored.id, counter: stored.counter, publicKey },
        ...this.buildExpectations(challenge),
      })
      .catch(() => undefined);
    return result?.verified ? result.authenticationInfo.newCounter : undefined;
  }

  private buildExpectations(expectedChallenge: string) {
    return {
      expectedChallenge,
      expectedOrigin: this.site.publicUrl,
      expectedRPID: this.id,
      requireUserVerification: true,
    };
  }
}

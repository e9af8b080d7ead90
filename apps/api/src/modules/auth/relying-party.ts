import type { Assertion, Attestation } from '@postern/contracts/auth';
import { lifetimeMs } from '@postern/contracts/limits';
import type { SiteSettings } from '@postern/contracts/site';
import type {
  AuthenticatorTransportFuture,
  PublicKeyCredentialCreationOptionsJSON,
  PublicKeyCredentialRequestOptionsJSON,
} from '@simplewebauthn/server';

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

/** Loaded on first use: it is large, and most runs never see a sign-in. */
const webauthn = (): Promise<typeof import('@simplewebauthn/server')> => import('@simplewebauthn/server');

/** The WebAuthn ceremonies. The library's errors quote the expected challenge, so a failure is only `undefined`. */
export class RelyingParty {
  readonly id: string;

  constructor(private readonly site: SiteSettings) {
    this.id = new URL(site.publicUrl).hostname;
  }

  async creationOptions(
    user: { username: string; userHandle: string },
    existing: readonly Credential[],
  ): Promise<PublicKeyCredentialCreationOptionsJSON> {
    return (await webauthn()).generateRegistrationOptions({
      rpID: this.id,
      rpName: this.site.name,
      userID: Uint8Array.from(Buffer.from(user.userHandle, 'base64url')),
      userName: user.username,
      userDisplayName: this.site.name,
      timeout: lifetimeMs.challenge,
      excludeCredentials: existing.map(({ id, transports }) => ({
        id,
        transports: transports.filter(isTransport),
      })),
      authenticatorSelection: { residentKey: 'required', userVerification: 'required' },
    });
  }

  /** Passkeys are discoverable, so a stranger is told none of their ids. */
  async requestOptions(): Promise<PublicKeyCredentialRequestOptionsJSON> {
    return (await webauthn()).generateAuthenticationOptions({
      rpID: this.id,
      timeout: lifetimeMs.challenge,
      userVerification: 'required',
    });
  }

  async verifyAttestation(attestation: Attestation, challenge: string): Promise<Credential | undefined> {
    const transports = [...new Set(attestation.response.transports)].filter(isTransport);
    const response = {
      ...attestation,
      response: { ...attestation.response, transports },
      clientExtensionResults: {},
    };
    const result = await (
      await webauthn()
    )
      .verifyRegistrationResponse({ response, ...this.expected(challenge) })
      .catch(() => undefined);
    if (!result?.verified) return undefined;
    const { id, publicKey, counter } = result.registrationInfo.credential;
    if (id !== attestation.id) return undefined;
    return { id, publicKey: Buffer.from(publicKey).toString('base64url'), counter, transports };
  }

  /** @returns the authenticator's new counter */
  async verifyAssertion(
    assertion: Assertion,
    challenge: string,
    stored: Credential,
  ): Promise<number | undefined> {
    const publicKey = Uint8Array.from(Buffer.from(stored.publicKey, 'base64url'));
    const result = await (
      await webauthn()
    )
      .verifyAuthenticationResponse({
        response: { ...assertion, clientExtensionResults: {} },
        credential: { id: stored.id, counter: stored.counter, publicKey },
        ...this.expected(challenge),
      })
      .catch(() => undefined);
    return result?.verified ? result.authenticationInfo.newCounter : undefined;
  }

  private expected(expectedChallenge: string) {
    return {
      expectedChallenge,
      expectedOrigin: this.site.publicUrl,
      expectedRPID: this.id,
      requireUserVerification: true,
    };
  }
}

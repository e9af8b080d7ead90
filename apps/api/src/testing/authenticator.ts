import { createHash, generateKeyPairSync, randomBytes, sign } from 'node:crypto';
import { isoCBOR } from '@simplewebauthn/server/helpers';

const sha256 = (data) => createHash('sha256').update(data).digest();
const toBase64Url = (data) => Buffer.from(data).toString('base64url');
const flags = { present: 0x01, verified: 0x04, attested: 0x40 };

/** A passkey in software, with a real ES256 key. Like a synced passkey, it never raises its counter. */
export class Authenticator {
  private readonly keys = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  private id = randomBytes(32);
  origin = 'http://localhost:3000';
  verifiesUser = true;
  userHandle: string | undefined;

  /** Takes the id of a stored passkey, and gives the public key to store for it. */
  adopt(id) {
    this.id = Buffer.from(id, 'base64url');
    return toBase64Url(this.encodePublicKey());
  }

  /** Answers registration options, as `navigator.credentials.create` does. */
  create({ challenge, rp, user }) {
    this.userHandle = user?.id;
    const aaguid = Buffer.alloc(16);
    const idLength = Buffer.from([0, this.id.length]);
    const credential = [aaguid, idLength, this.id, this.encodePublicKey()];
    const attestation = new Map([
      ['fmt', 'none'],
      ['attStmt', new Map()],
      [
        'authData',
        Uint8Array.from(Buffer.concat([this.authenticatorData(rp.id, flags.attested), ...credential])),
      ],
    ]);
    return this.credential({
      clientDataJSON: toBase64Url(this.clientData('webauthn.create', challenge)),
      attestationObject: toBase64Url(isoCBOR.encode(attestation)),
      transports: ['internal'],
    });
  }

  /** Answers sign-in options, as `navigator.credentials.get` does. */
  get({ challenge, rpId }) {
    const authenticatorData = this.authenticatorData(rpId, 0);
    const clientData = this.clientData('webauthn.get', challenge);
    return this.credential({
      clientDataJSON: toBase64Url(clientData),
      authenticatorData: toBase64Url(authenticatorData),
      userHandle: this.userHandle,
      signature: toBase64Url(
        sign('sha256', Buffer.concat([authenticatorData, sha256(clientData)]), this.keys.privateKey),
      ),
    });
  }

  private encodePublicKey() {
    const { x, y } = this.keys.publicKey.export({ format: 'jwk' });
    const toBytes = (coordinate) => Uint8Array.from(Buffer.from(coordinate, 'base64url'));
    // This is a COSE key (RFC 9053): type EC2, algorithm ES256, curve P-256, and the point's two coordinates.
    return isoCBOR.encode(
      new Map([
        [1, 2],
        [3, -7],
        [-1, 1],
        [-2, toBytes(x)],
        [-3, toBytes(y)],
      ]),
    );
  }

  private authenticatorData(rpId, extraFlags) {
    const flagByte = flags.present | (this.verifiesUser ? flags.verified : 0) | extraFlags;
    const signCount = Buffer.alloc(4);
    return Buffer.concat([sha256(rpId), Buffer.from([flagByte]), signCount]);
  }

  private clientData(type, challenge) {
    return JSON.stringify({ type, challenge, origin: this.origin });
  }

  private credential(response) {
    return {
      id: toBase64Url(this.id),
      rawId: toBase64Url(this.id),
      type: 'public-key',
      response,
      clientExtensionResults: {},
    };
  }
}

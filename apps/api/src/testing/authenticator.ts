import { createHash, generateKeyPairSync, randomBytes, sign } from 'node:crypto';
import { isoCBOR } from '@simplewebauthn/server/helpers';

const sha256 = (data) => createHash('sha256').update(data).digest();
const encode = (data) => Buffer.from(data).toString('base64url');
const flags = { present: 0x01, verified: 0x04, attested: 0x40 };

/** A passkey in software, with a real ES256 key. Like a synced passkey, it never raises its counter. */
export class Authenticator {
  private readonly keys = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  private readonly id = randomBytes(32);
  origin = 'http://localhost:3000';
  verifiesUser = true;

  create({ challenge, rp }) {
    const { x, y } = this.keys.publicKey.export({ format: 'jwk' });
    const [pointX, pointY] = [x, y].map((part) => Uint8Array.from(Buffer.from(part, 'base64url')));
    const key = new Map([
      [1, 2],
      [3, -7],
      [-1, 1],
      [-2, pointX],
      [-3, pointY],
    ]);
    const credential = [Buffer.alloc(16), Buffer.from([0, this.id.length]), this.id, isoCBOR.encode(key)];
    const attestation = new Map([
      ['fmt', 'none'],
      ['attStmt', new Map()],
      ['authData', Uint8Array.from(Buffer.concat([this.header(rp.id, flags.attested), ...credential]))],
    ]);
    return this.credential({
      clientDataJSON: encode(this.clientData('webauthn.create', challenge)),
      attestationObject: encode(isoCBOR.encode(attestation)),
      transports: ['internal'],
    });
  }

  get({ challenge, rpId }) {
    const header = this.header(rpId, 0);
    const clientData = this.clientData('webauthn.get', challenge);
    return this.credential({
      clientDataJSON: encode(clientData),
      authenticatorData: encode(header),
      signature: encode(sign('sha256', Buffer.concat([header, sha256(clientData)]), this.keys.privateKey)),
    });
  }

  private header(rpId, more) {
    const set = flags.present | (this.verifiesUser ? flags.verified : 0) | more;
    return Buffer.concat([sha256(rpId), Buffer.from([set]), Buffer.alloc(4)]);
  }

  private clientData(type, challenge) {
    return JSON.stringify({ type, challenge, origin: this.origin });
  }

  private credential(response) {
    return {
      id: encode(this.id),
      rawId: encode(this.id),
      type: 'public-key',
      response,
      clientExtensionResults: {},
    };
  }
}

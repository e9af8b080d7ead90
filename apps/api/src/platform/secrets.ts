import { hash, randomBytes } from 'node:crypto';

/** Makes 256 random bits, in a form that is safe in a URL or a cookie. */
export function randomSecret(): string {
  return randomBytes(32).toString('base64url');
}

export function sha256(content: string | Buffer): string {
  return hash('sha256', content);
}

/**
 * Hashes text under a secret key, so that nobody without the key can test a guess at the text.
 * Keys have a fixed length and half of the hash is dropped, which rules out length extension without HMAC.
 */
export function keyedHash(key: string, text: string): string {
  return sha256(`${key} ${text}`).slice(0, 32);
}

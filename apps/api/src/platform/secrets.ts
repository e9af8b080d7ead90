import { hash, randomBytes } from 'node:crypto';

/** 256 random bits, safe in a URL or a cookie. */
export function randomSecret(): string {
  return randomBytes(32).toString('base64url');
}

export function sha256(text: string): string {
  return hash('sha256', text);
}

/**
 * 128 bits that say nothing about the text to anyone who lacks the key. Keys have one length and half of the hash is
 * dropped, so it cannot be extended, and HMAC would only add cost to every page view.
 */
export function keyedHash(key: string, text: string): string {
  return sha256(`${key} ${text}`).slice(0, 32);
}

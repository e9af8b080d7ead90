import { createHash, createHmac, randomBytes } from 'node:crypto';

/** 256 random bits, safe in a URL or a cookie. */
export function randomSecret(): string {
  return randomBytes(32).toString('base64url');
}

export function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

/** 128 bits that say nothing about the text to anyone who lacks the key. */
export function keyedHash(key: string, text: string): string {
  return createHmac('sha256', key).update(text).digest('hex').slice(0, 32);
}

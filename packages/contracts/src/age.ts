// The library is loaded on first use, so that no public page and no idle server holds it.
import type { Decrypter, Encrypter } from 'age-encryption';

export interface KeyPair {
  /** The private key, which starts with AGE-SECRET-KEY-1. */
  readonly identity: string;
  /** The public key, which starts with age1. */
  readonly recipient: string;
}

export async function toRecipient(identity: string): Promise<string> {
  return (await import('age-encryption')).identityToRecipient(identity);
}

/** The key is X25519, which every version of the `age` command reads. */
export async function makeKeyPair(): Promise<KeyPair> {
  const identity = await (await import('age-encryption')).generateX25519Identity();
  return { identity, recipient: await toRecipient(identity) };
}

/** Finds the private keys in the text of a key file, and leaves out any with a wrong checksum. */
export async function findKeyPairs(text: string): Promise<KeyPair[]> {
  // A library that fails to load must not pass for a wrong key.
  const { identityToRecipient } = await import('age-encryption');
  const pairs: KeyPair[] = [];
  for (const identity of new Set(text.toUpperCase().match(/AGE-SECRET-KEY-1[\dA-Z]{58}/g))) {
    const recipient = await identityToRecipient(identity).catch(() => undefined);
    if (recipient) pairs.push({ identity, recipient });
  }
  return pairs;
}

export async function createEncrypter(recipients: readonly string[]): Promise<Encrypter> {
  // The library would encrypt to nobody without complaint.
  if (recipients.length === 0) throw new Error('There is no recipient');
  const encrypter = new (await import('age-encryption')).Encrypter();
  for (const recipient of new Set(recipients)) encrypter.addRecipient(recipient);
  return encrypter;
}

export async function createDecrypter(identities: readonly string[]): Promise<Decrypter> {
  const decrypter = new (await import('age-encryption')).Decrypter();
  for (const identity of identities) decrypter.addIdentity(identity);
  return decrypter;
}

/** Gives ASCII-armored text. */
export async function encryptText(text: string, recipients: readonly string[]): Promise<string> {
  const bytes = await (await createEncrypter(recipients)).encrypt(text);
  return (await import('age-encryption')).armor.encode(bytes);
}

/** The passphrases are hashes that nobody types or guesses, so a slower hash would add nothing. */
const workFactor = 4;

/** Encrypts a short text with a passphrase, and gives base64. */
export async function lockText(text: string, passphrase: string): Promise<string> {
  const encrypter = new (await import('age-encryption')).Encrypter();
  encrypter.setPassphrase(passphrase);
  encrypter.setScryptWorkFactor(workFactor);
  return btoa(String.fromCharCode(...(await encrypter.encrypt(text))));
}

export async function unlockText(locked: string, passphrase: string): Promise<string> {
  const decrypter = await createDecrypter([]);
  decrypter.addPassphrase(passphrase);
  return decrypter.decrypt(
    Uint8Array.from(atob(locked), (character) => character.charCodeAt(0)),
    'text',
  );
}

export async function decryptText(armored: string, identities: readonly string[]): Promise<string> {
  const bytes = (await import('age-encryption')).armor.decode(armored);
  return (await createDecrypter(identities)).decrypt(bytes, 'text');
}

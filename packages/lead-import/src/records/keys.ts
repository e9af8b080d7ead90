import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { simplifyName } from '../names';

/** Keys are stored, so a change to what goes into one makes the next import add its record again. */
export function toKey(...parts: (string | number)[]): string {
  const hex = bytesToHex(sha256(utf8ToBytes(JSON.stringify(parts))).subarray(0, 16));
  // The digits are joined anew, because a string that was built by appending takes ten times the memory.
  return [...hex].join('');
}

/** A name that has no letters or digits still differs from other names. */
export function toIdentity(name: string): string {
  return simplifyName(name) || name;
}

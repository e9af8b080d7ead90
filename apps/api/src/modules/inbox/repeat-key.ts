// A sender whose answer was lost sends the same report again, and needs a link that opens the first.
import { createDecrypter } from '@postern/contracts/age';

/** The passphrase is a hash of the submission, like its fingerprint, so a slower hash would add nothing. */
const workFactor = 4;

export async function lockCaseKey(caseKey: string, passphrase: string): Promise<string> {
  const encrypter = new (await import('age-encryption')).Encrypter();
  encrypter.setPassphrase(passphrase);
  encrypter.setScryptWorkFactor(workFactor);
  return Buffer.from(await encrypter.encrypt(caseKey)).toString('base64');
}

export async function unlockCaseKey(locked: string, passphrase: string): Promise<string> {
  const decrypter = await createDecrypter([]);
  decrypter.addPassphrase(passphrase);
  return decrypter.decrypt(Buffer.from(locked, 'base64'), 'text');
}

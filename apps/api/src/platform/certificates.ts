import { readFile } from 'node:fs/promises';
import { rootCertificates } from 'node:tls';
import { caFileOfProcess } from './environment';
import { errorCode } from './errors';

export const notTrusted = 'is not trusted';

export interface Authorities {
  /** Those that Node trusts and those in the file, or undefined to leave the default. */
  readonly ca?: string[];
  /** Says why the file is left out. */
  readonly problem?: string;
}

/** Node reads NODE_EXTRA_CA_CERTS before `.env` is loaded, so a file that is named there is given to each connection. */
export async function readAuthorities(file: string | undefined): Promise<Authorities> {
  if (file === undefined) return {};
  const setting = `NODE_EXTRA_CA_CERTS ${file}`;
  let pem: string;
  try {
    pem = await readFile(file, 'utf8');
  } catch (error) {
    return {
      problem: `${setting} cannot be read (${errorCode(error)}). Name a file that the server's user can read.`,
    };
  }
  if (!pem.includes('CERTIFICATE-----')) return { problem: `${setting} holds no certificate in PEM format.` };
  // Node also goes on without its own file if that cannot be read.
  const loadedByNode = await readFile(caFileOfProcess() ?? '', 'utf8').catch(() => '');
  return { ca: [...rootCertificates, loadedByNode, pem] };
}

/** Says why a TLS handshake refused the server's certificate, or gives undefined if the error is of another kind. */
export function explainCertificateError(message: string, host: string, setting: string): string | undefined {
  if (/altnames/.test(message))
    return `The certificate of ${host} is for another host. In ${setting}, use a name that it lists. ${message}`;
  if (/certificate (has expired|is not yet valid)/.test(message))
    return `The certificate of ${host} has expired or is not valid yet. Renew it, or correct this machine's clock.`;
  if (/certificate/i.test(message))
    return `The certificate of ${host} ${notTrusted}. Save its authority's certificate as a PEM file, or its own if it is self-signed. Name that file in NODE_EXTRA_CA_CERTS in .env, and restart.`;
  return undefined;
}

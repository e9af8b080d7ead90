import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { isIP } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { requireProgram } from './programs.js';

/** @typedef {{ key: string, cert: string }} Certificate a private key and its certificate, in PEM */

/**
 * Makes a certificate that is valid for a day. It is self-signed unless it has an issuer. Any of them can be an issuer,
 * so `createCertificate(['ca.example.com'])` is a certificate authority.
 * @param {string[]} [hosts] the names and IP addresses that it is valid for
 * @param {Certificate} [issuer]
 * @returns {Certificate}
 */
export function createCertificate(hosts = ['localhost', '127.0.0.1'], issuer = undefined) {
  const cwd = mkdtempSync(join(tmpdir(), 'postern-certificate-'));
  const names = hosts.map((host) => `${isIP(host) ? 'IP' : 'DNS'}:${host}`).join(',');
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -keyout key.pem -out cert.pem`;
  const subject = `-subj /CN=${hosts[0]} -addext subjectAltName=${names}`;
  try {
    if (issuer) writeFileSync(join(cwd, 'issuer.pem'), issuer.key + issuer.cert);
    const args = `${request} ${subject}${issuer ? ' -CA issuer.pem -CAkey issuer.pem' : ''}`;
    execFileSync(requireProgram('openssl'), args.split(' '), { cwd, stdio: 'pipe' });
    return {
      key: readFileSync(join(cwd, 'key.pem'), 'utf8'),
      cert: readFileSync(join(cwd, 'cert.pem'), 'utf8'),
    };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

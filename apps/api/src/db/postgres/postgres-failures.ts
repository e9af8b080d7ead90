const checkUrl = 'Check the server and DATABASE_URL.';

/**
 * Each pattern is tried on an error's code and message. The code alone is not enough: PgBouncer has one code for every
 * refusal, and PostgreSQL has one for both an unknown user and a missing TLS.
 */
const explanations: readonly (readonly [RegExp, string])[] = [
  [
    /SELF_SIGNED_CERT|UNABLE_TO_(GET_ISSUER|VERIFY_LEAF)/,
    "no trusted authority has signed its certificate. Save the provider's CA certificate, or the server's own, and add sslrootcert=/path/to/that.pem to the parameters of DATABASE_URL. Or set sslmode=no-verify there, which encrypts but would accept an impostor, or on a network that you trust, sslmode=disable.",
  ],
  [
    /ERR_TLS_CERT_ALTNAME_INVALID/,
    'its certificate is for another host name. Use that name in DATABASE_URL, or set sslmode=verify-ca and sslrootcert=/path/to/ca.pem there.',
  ],
  [
    /CERT_HAS_EXPIRED|CERT_NOT_YET_VALID/,
    "its certificate has expired, or is not valid yet. Renew it, and check this machine's clock.",
  ],
  [
    /no pg_hba\.conf entry.*(no encryption|SSL off)|rejects connection.*(no encryption|SSL off)|(SSL|TLS)( connection is)? required|connection is insecure/i,
    'it refuses this connection without TLS. Add sslmode=verify-full to the parameters of DATABASE_URL, with sslrootcert=/path/to/ca.pem if the provider has a CA certificate of its own.',
  ],
  [
    /does not support SSL/,
    'it does not offer TLS. Turn TLS on there, and add sslrootcert=/path/to/ca.pem to the parameters of DATABASE_URL unless a public authority signed its certificate. On a network that you trust, set sslmode=disable there instead.',
  ],
  [
    /does not offer channel binding/,
    'it does not offer the channel binding that DATABASE_URL requires, so no password was sent. That needs TLS and a SCRAM password. Set those up there, or remove channel_binding=require.',
  ],
  [
    /^CONNECT_(ENOENT|EACCES|EISDIR) .*(open '|read$)/,
    'a certificate or key file in DATABASE_URL cannot be read. Give its full path, and let this user read it.',
  ],
  [/28P01|(password|SASL) authentication failed|password must be/, `it refused the password. ${checkUrl}`],
  [/3D000|no such database/, 'that database does not exist. Create it, or correct its name in DATABASE_URL.'],
  [/^42501/, 'the user may not create tables there. Make that user the owner of the database.'],
  [
    /^25006/,
    'it is read-only. Name the primary server in DATABASE_URL, and check that its disk is not full.',
  ],
  [/^55P03/, 'another connection holds a lock. Try again, or end that connection.'],
  [/ECONNREFUSED/, `nothing listens there. ${checkUrl}`],
  [/ENOTFOUND/, `the host is unknown. ${checkUrl}`],
  [
    /ETIMEDOUT|timeout expired/,
    'it does not answer in time. Check the server, DATABASE_URL, and that its firewall admits this machine.',
  ],
];

/** Gives the cause of a failure and its fix, on one line. */
export function explainFailure(code: string, message: string): string {
  // Only a failure to connect has a message that cannot quote stored text.
  const detail = code.startsWith('CONNECT_') ? message.replace(/\s+/g, ' ') : '';
  const [, explanation] = explanations.find(([pattern]) => pattern.test(`${code} ${detail}`)) ?? [];
  return explanation ?? `${detail || code}. ${checkUrl}`;
}

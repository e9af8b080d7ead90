import { isLoopback } from '../../platform/loopback';

/** A `host` parameter wins over the URL's own, and a host that is a path names a Unix socket. */
function isOnThisMachine({ hostname, searchParams }: URL): boolean {
  const host = (searchParams.get('host') ?? hostname).toLowerCase();
  return isLoopback(host) || /^(?:\/|%2f|$)/.test(host);
}

/**
 * Asks for verified TLS wherever the connection leaves this machine, unless DATABASE_URL names a mode. Also rewrites the
 * TLS parameters that the driver would misread, or print a warning about.
 */
export function toDriverUrl(databaseUrl: string): string {
  const url = new URL(databaseUrl);
  const parameters = url.searchParams;
  if (!parameters.get('sslmode') && !isOnThisMachine(url)) parameters.set('sslmode', 'verify-full');
  // To libpq this means the authorities that are trusted anyway. The driver would look for a file of that name.
  if (parameters.get('sslrootcert') === 'system') {
    parameters.delete('sslrootcert');
    parameters.set('sslmode', 'verify-full');
  }
  if (parameters.has('uselibpqcompat')) return url.href;

  const mode = parameters.get('sslmode') ?? '';
  if (mode === 'verify-ca' && parameters.has('sslrootcert')) {
    // Only in its libpq mode does the driver leave the host name unchecked.
    parameters.set('uselibpqcompat', 'true');
  } else if (['prefer', 'require', 'verify-ca'].includes(mode)) {
    // Under these modes libpq accepts any certificate, an impostor's too. Here that takes `no-verify`.
    parameters.set('sslmode', 'verify-full');
  }
  return url.href;
}

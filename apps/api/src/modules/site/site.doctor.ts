import { failure, ok, warning, type DoctorCheck } from '../doctor-check';

/** The largest private ranges are 10.0.0.0/8 and fc00::/7, so a shorter prefix includes public addresses. */
function isWiderThanPrivate(range: string): boolean {
  const prefixLength = Number(range.split('/')[1] ?? Infinity);
  const shortestPrivatePrefix = range.startsWith('f') ? 7 : 8;
  return prefixLength < shortestPrivatePrefix;
}

export const proxyCheck: DoctorCheck = {
  name: 'Proxy',
  titleOnToday: 'The proxy is not set up right',
  run({ config: { secure, trustedProxies } }) {
    const wide = trustedProxies.find(isWiderThanPrivate);
    if (wide) {
      return warning(
        `TRUST_PROXY takes in ${wide}, from where anyone can claim any address. Narrow it to your proxy's address.`,
      );
    }
    if (trustedProxies.length > 0) return ok(`X-Forwarded-For counts from ${trustedProxies.join(', ')}.`);
    if (!secure) return ok('No proxy is trusted, and PUBLIC_URL implies none.');
    return failure(
      'PUBLIC_URL is https, so there is a proxy, and all visitors count as that one client. Set TRUST_PROXY=loopback, or to its address.',
    );
  },
};

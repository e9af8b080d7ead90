import ipaddr from 'ipaddr.js';

/** The sender of a request. Its address is only ever hashed or truncated, and never stored or logged whole. */
export interface Client {
  readonly address: ipaddr.IPv4 | ipaddr.IPv6;
  readonly userAgent: string;
  /** The host name by which the client reached this site. */
  readonly siteHost: string;
}

/**
 * Parses an IP address as a socket or a proxy writes it. It may have a port, and an IPv4 address may be
 * mapped into IPv6.
 */
export function parseAddress(text: string | undefined): Client['address'] | undefined {
  const bare = text?.replace(/^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
  return bare && ipaddr.isValid(bare) ? ipaddr.process(bare) : undefined;
}

/** Keeps the first `count` bytes of an address, and sets the rest to zero. */
function keepFirstBytes(address: Client['address'], count: number): string {
  return ipaddr.fromByteArray(address.toByteArray().fill(0, count)).toString();
}

/** A rate limit counts against a whole IPv4 address, or an IPv6 /64, because one subscriber has all of a /64. */
export function rateLimitAddress({ address }: Client): string {
  return keepFirstBytes(address, 8);
}

/** Truncates the address to its /24 or /48, which is all that a page view stores. */
export function truncateAddress({ address }: Client): string {
  return keepFirstBytes(address, address.kind() === 'ipv4' ? 3 : 6);
}

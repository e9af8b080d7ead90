import ipaddr from 'ipaddr.js';

/** Who is asking. The address is only ever hashed or cut: it is never stored or logged whole. */
export interface Client {
  readonly address: ipaddr.IPv4 | ipaddr.IPv6;
  readonly userAgent: string;
  /** The name by which they reached this site. */
  readonly siteHost: string;
}

/** Reads an address as a socket or a proxy writes it: IPv4 may come mapped into IPv6, and either with a port. */
export function parseAddress(text: string | undefined): Client['address'] | undefined {
  const bare = text?.replace(/^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
  return bare && ipaddr.isValid(bare) ? ipaddr.process(bare) : undefined;
}

function firstBytes(address: Client['address'], count: number): string {
  const bytes = address.toByteArray().fill(0, count);
  return bytes.length === 4 ? bytes.join('.') : ipaddr.fromByteArray(bytes).toString();
}

/** What a limit counts against: an IPv4 address, or the /64 that one IPv6 subscriber can roam in. */
export function subscriberOf({ address }: Client): string {
  return firstBytes(address, 8);
}

/** The address cut to /24 or /48. */
export function networkOf({ address }: Client): string {
  return firstBytes(address, address.kind() === 'ipv4' ? 3 : 6);
}

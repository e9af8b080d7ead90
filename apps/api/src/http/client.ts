import type { FastifyRequest } from 'fastify';
import { parseAddress, type Client } from '../platform/client';
import { Refusal } from '../platform/errors';

/**
 * Identifies the sender of a request. Fastify trusts X-Forwarded-For only from the proxies in TRUST_PROXY.
 */
export function clientOf(request: FastifyRequest): Client {
  const address = parseAddress(request.ip) ?? parseAddress(request.socket.remoteAddress);
  if (!address) throw new Refusal('invalid', 'The connection has closed.');
  return { address, userAgent: request.headers['user-agent'] ?? '', siteHost: request.hostname };
}

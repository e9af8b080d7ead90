import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { FastifyReply, FastifyRequest } from 'fastify';

interface Bodies {
  readonly identity: Buffer;
  readonly br?: Buffer;
  readonly gzip?: Buffer;
}

/** A page or a file, with everything about its answer worked out beforehand. */
export interface Representation {
  readonly bodies: Bodies;
  readonly hash: string;
  readonly headers: Readonly<Record<string, string>>;
}

export const htmlType = 'text/html; charset=utf-8';

export function representation(type: string, caching: string, bodies: Bodies): Representation {
  const hash = createHash('sha256').update(bodies.identity).digest('base64url').slice(0, 22);
  // The tag is weak because it stands for every encoding.
  const headers = {
    'content-type': type,
    'cache-control': caching,
    etag: `W/"${hash}"`,
    vary: 'Accept-Encoding',
  };
  return { bodies, hash, headers };
}

/** Text that a browser may keep, but must check again before each use. For one use, it is compressed in haste and not kept. */
export async function compressed(type: string, text: string, use?: 'once'): Promise<Representation> {
  const identity = Buffer.from(text);
  // The best quality takes a second for each megabyte.
  const quality = use !== 'once' && identity.length < 200_000 ? 11 : 5;
  const [br, zipped] = await Promise.all([
    promisify(brotliCompress)(identity, { params: { [constants.BROTLI_PARAM_QUALITY]: quality } }),
    promisify(gzip)(identity, { level: quality - 2 }),
  ]);
  return representation(type, use === 'once' ? 'no-store' : 'no-cache', { identity, br, gzip: zipped });
}

const accepts = {
  br: /(?:^|,)\s*br\b(?!\s*;\s*q=0(?:\.0*)?\s*(?:,|$))/i,
  gzip: /(?:^|,)\s*gzip\b(?!\s*;\s*q=0(?:\.0*)?\s*(?:,|$))/i,
};

export function sendRepresentation(
  request: FastifyRequest,
  reply: FastifyReply,
  { bodies, hash, headers }: Representation,
): void {
  reply.headers(headers);
  const encodings = request.headers['accept-encoding'] ?? '';
  if (reply.statusCode === 200 && request.headers['if-none-match']?.includes(`"${hash}"`))
    reply.code(304).send();
  else if (bodies.br && accepts.br.test(encodings)) reply.header('content-encoding', 'br').send(bodies.br);
  else if (bodies.gzip && accepts.gzip.test(encodings))
    reply.header('content-encoding', 'gzip').send(bodies.gzip);
  else reply.send(bodies.identity);
}

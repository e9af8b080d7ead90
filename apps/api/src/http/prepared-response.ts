import { createHash } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { brotliCompress, constants, createGunzip, createGzip, gzip } from 'node:zlib';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { checkPreconditions } from './preconditions';

/** Holds one body in each content encoding. `identity` is the uncompressed one, which a long text is kept without. */
type Bodies =
  | { readonly identity: Buffer; readonly br?: Buffer; readonly gzip?: Buffer }
  | { readonly identity?: undefined; readonly br?: undefined; readonly gzip: Buffer };

/** A page or a file whose compression, ETag and headers are worked out once, so that sending it costs little. */
export interface PreparedResponse {
  readonly bodies: Bodies;
  readonly headers: Readonly<Record<string, string> & { etag: string }>;
}

export const htmlType = 'text/html; charset=utf-8';
export const jsonType = 'application/json; charset=utf-8';

export function prepareResponse(contentType: string, cacheControl: string, bodies: Bodies): PreparedResponse {
  const hash = createHash('sha256')
    .update(bodies.identity ?? bodies.gzip)
    .digest('base64url')
    .slice(0, 22);
  const headers = {
    'content-type': contentType,
    'cache-control': cacheControl,
    // The ETag is weak because the same one is sent with every encoding.
    etag: `W/"${hash}"`,
    vary: 'Accept-Encoding',
  };
  return { bodies, headers };
}

/** The first visitor after a change waits for this. Brotli's level 11 takes three times as long, to save 2%. */
const bestLevels = { br: 10, gzip: 9 };
const fastLevels = { br: 5, gzip: 3 };

/** Brotli's best levels take half a second for each megabyte, so a longer text gets the fast ones. */
const maxBytesForBestLevel = 200_000;
/** A longer text is held only as gzip, so that neither the cache nor a slow reader holds megabytes for it. */
const maxBytesUncompressed = 500_000;

async function compress(identity: Buffer, levels: typeof bestLevels): Promise<Bodies> {
  if (identity.length > maxBytesUncompressed)
    return { gzip: await promisify(gzip)(identity, { level: levels.gzip }) };
  const [br, gzipped] = await Promise.all([
    promisify(brotliCompress)(identity, { params: { [constants.BROTLI_PARAM_QUALITY]: levels.br } }),
    promisify(gzip)(identity, { level: levels.gzip }),
  ]);
  return { identity, br, gzip: gzipped };
}

/** Prepares text for the cache. A browser may keep it too, but must check its ETag before each use. */
export async function compressToKeep(contentType: string, text: string): Promise<PreparedResponse> {
  const bytes = Buffer.from(text);
  const levels = bytes.length < maxBytesForBestLevel ? bestLevels : fastLevels;
  return prepareResponse(contentType, 'no-cache', await compress(bytes, levels));
}

/** Does the same for a text that comes in pieces, and never holds all of it uncompressed. */
export async function compressPiecesToKeep(
  contentType: string,
  pieces: AsyncIterable<string>,
): Promise<PreparedResponse> {
  const compressed = await pipeline(pieces, createGzip({ level: fastLevels.gzip }), buffer);
  return prepareResponse(contentType, 'no-cache', { gzip: compressed });
}

/** Prepares text that is sent once and that a browser must not store. */
export async function compressForOneUse(contentType: string, text: string): Promise<PreparedResponse> {
  return prepareResponse(contentType, 'no-store', await compress(Buffer.from(text), fastLevels));
}

/** Each matches an Accept-Encoding header that lists the encoding, unless it refuses it with `q=0`. */
const accepts = {
  br: /(?:^|,)\s*br\b(?!\s*;\s*q=0(?:\.0*)?\s*(?:,|$))/i,
  gzip: /(?:^|,)\s*gzip\b(?!\s*;\s*q=0(?:\.0*)?\s*(?:,|$))/i,
};

/** Sends the smallest encoding that the client accepts, or 304 if the client has the response already. */
export function sendPrepared(reply: FastifyReply, { bodies, headers }: PreparedResponse): FastifyReply {
  reply.headers(headers);
  const status = reply.statusCode === 200 && checkPreconditions(reply.request.headers, headers.etag);
  if (status) return reply.code(status).send();
  const encodings = reply.request.headers['accept-encoding'] ?? '';
  if (bodies.br && accepts.br.test(encodings)) return reply.header('content-encoding', 'br').send(bodies.br);
  if (bodies.gzip && accepts.gzip.test(encodings))
    return reply.header('content-encoding', 'gzip').send(bodies.gzip);
  return reply.send(bodies.identity ?? createGunzip({ chunkSize: 64 * 1024 }).end(bodies.gzip));
}

/** A shorter answer fits in one packet anyway. */
const minBytesToCompress = 1000;

/** An `onSend` hook for a route whose handler sends a `Response`. */
export async function compressAnswer(
  { headers }: FastifyRequest,
  reply: FastifyReply,
  payload: unknown,
): Promise<unknown> {
  if (!(payload instanceof Response) || !accepts.gzip.test(headers['accept-encoding'] ?? '')) return payload;
  const bytes = Buffer.from(await payload.arrayBuffer());
  reply.code(payload.status).headers(Object.fromEntries(payload.headers));
  if (bytes.length < minBytesToCompress) return bytes;
  reply.header('content-encoding', 'gzip');
  return promisify(gzip)(bytes, { level: fastLevels.gzip });
}

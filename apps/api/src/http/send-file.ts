import { extname } from 'node:path';
import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import parseRange from 'range-parser';

export interface FileSource {
  readonly name: string;
  readonly size: number;
  readonly hash: string;
  /** Yields the bytes from `start` up to and including `end`. */
  read(start: number, end: number): AsyncIterable<Uint8Array>;
}

/** A browser may show these itself. None can run a script as our site, which HTML, SVG and XML could. */
const shownTypes: Readonly<Record<string, string>> = {
  '.pdf': 'application/pdf',
  '.mp4': 'video/mp4',
  '.m4v': 'video/mp4',
  '.mov': 'video/quicktime',
  '.webm': 'video/webm',
  '.mp3': 'audio/mpeg',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.gif': 'image/gif',
  '.webp': 'image/webp',
  '.txt': 'text/plain; charset=utf-8',
  '.asc': 'text/plain; charset=utf-8',
};

function describeType(name: string): Record<string, string> {
  const type = shownTypes[extname(name).toLowerCase()];
  if (!type) {
    return {
      'content-type': 'application/octet-stream',
      'content-disposition': 'attachment',
      'content-security-policy': "default-src 'none'; frame-ancestors 'none'; sandbox",
    };
  }
  // A browser's own viewer is a page around the file, and needs these sources. It does not work in a sandbox.
  const viewer = "img-src 'self'; media-src 'self'; object-src 'self'; style-src 'unsafe-inline'";
  return {
    'content-type': type,
    'content-security-policy': `default-src 'none'; frame-ancestors 'none'; ${viewer}`,
  };
}

/** Streams a file or one range of it, as fast as the client reads. */
export function sendFile(reply: FastifyReply, file: FileSource): FastifyReply {
  const { method, headers } = reply.request;
  const etag = `"${file.hash}"`;
  reply.headers({ etag, 'accept-ranges': 'bytes', 'cache-control': 'no-cache' });
  if (headers['if-none-match']?.includes(etag)) return reply.code(304).send();

  const wantsRange = headers.range && (headers['if-range'] ?? etag) === etag;
  const ranges = wantsRange ? parseRange(file.size, headers.range ?? '', { combine: true }) : undefined;
  if (ranges === -1) return reply.code(416).header('content-range', `bytes */${file.size}`).send();
  // A malformed header, or one with several ranges, gets the whole file, as RFC 9110 allows.
  const range =
    typeof ranges === 'object' && ranges.type === 'bytes' && ranges.length === 1 ? ranges[0] : undefined;
  const { start, end } = range ?? { start: 0, end: file.size - 1 };
  if (range) reply.code(206).header('content-range', `bytes ${start}-${end}/${file.size}`);
  reply.removeHeader('cross-origin-embedder-policy');
  reply.headers({
    ...describeType(file.name),
    'content-length': end - start + 1,
    'cross-origin-resource-policy': 'cross-origin',
    // Otherwise nginx would read the whole file into its own disk buffer for a slow client.
    'x-accel-buffering': 'no',
  });
  // Fastify answers HEAD by reading a stream to its end.
  return reply.send(
    Readable.from(method === 'HEAD' ? [] : file.read(start, end), { objectMode: false, highWaterMark: 1 }),
  );
}

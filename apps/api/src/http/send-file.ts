import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { extname } from 'node:path';
import type { FastifyReply, FastifyRequest } from 'fastify';
import parseRange, { type Range } from 'range-parser';
import { checkPreconditions } from './preconditions';

export interface FileSource {
  readonly name: string;
  readonly size: number;
  readonly hash: string;
  /** A private file is only ever a download, and no cache or other site gets it. */
  readonly isPrivate?: boolean;
  /** Yields the bytes from `start` up to and including `end`. A chunk may be overwritten by the next. */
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

/** RFC 8187 leaves fewer characters unescaped than a URL does. */
function encodeName(name: string): string {
  return encodeURIComponent(name).replace(
    /['()*]/g,
    (character) => `%${character.charCodeAt(0).toString(16)}`,
  );
}

function describeType({ name, isPrivate }: FileSource): Record<string, string> {
  const type = isPrivate ? undefined : shownTypes[extname(name).toLowerCase()];
  if (!type) {
    return {
      'content-type': 'application/octet-stream',
      'content-disposition': isPrivate ? `attachment; filename*=UTF-8''${encodeName(name)}` : 'attachment',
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

/** Asks for a chunk only once the last one has left the process, which `pipe` does not wait for. */
async function writeInTurn(response: ServerResponse, chunks: AsyncIterable<Uint8Array>): Promise<void> {
  const closed = new Promise((resolve) => response.once('close', resolve));
  for await (const chunk of chunks) {
    await Promise.race([closed, new Promise((resolve) => response.write(chunk, resolve))]);
    if (response.destroyed) return;
  }
}

/** Gives the one range to send. A HEAD, another unit, a malformed header or several ranges get the whole file. */
function chooseRange(
  { method, headers }: FastifyRequest,
  size: number,
  etag: string,
): Range | 'unsatisfiable' | undefined {
  const asked = headers.range?.toLowerCase();
  if (method !== 'GET' || !asked?.startsWith('bytes=') || size === 0) return undefined;
  if ((headers['if-range'] ?? etag) !== etag) return undefined;
  // A suffix that is longer than the file means all of it, but range-parser 1 refuses one.
  const clamped = asked.replace(/(?<=[=, ]-)\d+/g, (length) => String(Math.min(Number(length), size)));
  const ranges = parseRange(size, clamped, { combine: true });
  if (ranges === -1) return 'unsatisfiable';
  return ranges !== -2 && ranges.length === 1 ? ranges[0] : undefined;
}

/** Streams a file or one range of it, as fast as the client reads. */
export async function sendFile(reply: FastifyReply, file: FileSource): Promise<void> {
  const { method, headers } = reply.request;
  const etag = `"${file.hash}"`;
  reply.headers({
    etag,
    'accept-ranges': 'bytes',
    'cache-control': file.isPrivate ? 'no-store' : 'no-cache',
  });
  const status = checkPreconditions(headers, etag);
  if (status) return reply.code(status).send();

  const range = chooseRange(reply.request, file.size, etag);
  if (range === 'unsatisfiable')
    return reply.code(416).header('content-range', `bytes */${file.size}`).send();
  const { start, end } = range ?? { start: 0, end: file.size - 1 };
  if (range) reply.code(206).header('content-range', `bytes ${start}-${end}/${file.size}`);
  reply.removeHeader('cross-origin-embedder-policy');
  reply.headers({
    ...describeType(file),
    'content-length': end - start + 1,
    'cross-origin-resource-policy': file.isPrivate ? 'same-origin' : 'cross-origin',
    // Otherwise nginx would read the whole file into its own disk buffer for a slow client.
    'x-accel-buffering': 'no',
  });
  const response = reply.hijack().raw.writeHead(reply.statusCode, reply.getHeaders() as OutgoingHttpHeaders);
  try {
    if (method !== 'HEAD') await writeInTurn(response, file.read(start, end));
    response.end();
  } catch (error) {
    // The client sees a body that is shorter than its length, and can resume.
    response.destroy();
    throw error;
  }
}

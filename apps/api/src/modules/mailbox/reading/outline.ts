// Finds where each part lies in a mail's source. IMAP servers can tell too, but they lose the parts of some mails.
import { pipeline, Readable, type Transform } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { Headers, MimeNode, SplitterChunk } from '@zone-eu/mailsplit';
import { errorCode } from '../../../platform/errors';
import type { Source } from './source';

const maxParts = 500;
const maxOutlinedBytes = 150 * 2 ** 20;
/** The splitter's time grows with the number of lines, so it gets a mail in small pieces. */
const pieceBytes = 32 * 1024;
/** Base64 takes a line of 78 bytes for 57. */
const base64Yield = 57 / 78;

export interface Part {
  readonly type: string;
  readonly name: string | undefined;
  readonly charset: string | undefined;
  readonly encoding: string | undefined;
  readonly isAttachment: boolean;
  readonly headers: Headers;
  readonly children: readonly Part[];
  /** The size after decoding is an estimate. */
  readonly size: number;
  /** Yields the bytes that were sent, without their transfer encoding. */
  read(): AsyncIterable<Buffer>;
}

export interface Outline {
  readonly root: Part;
  /** A mail with too many parts or bytes is outlined only up to the limit. */
  readonly isWhole: boolean;
}

interface Span {
  readonly node: Extract<SplitterChunk, { type: 'node' }> | MimeNode;
  readonly children: Span[];
  readonly start: number;
  end: number;
}

async function* cutIntoPieces(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  for await (const chunk of chunks) {
    for (let start = 0; start < chunk.length; start += pieceBytes) {
      yield chunk.subarray(start, start + pieceBytes);
      await letOthersRun();
    }
  }
}

/** An error in any stage reaches whoever reads the result. */
function pipeThrough<Item>(chunks: AsyncIterable<Buffer>, stage: Transform): AsyncIterable<Item> {
  return pipeline(Readable.from(cutIntoPieces(chunks), { objectMode: false }), stage, () => undefined);
}

/** The library holds all quoted-printable until its end, so it gets some whole lines at a time. */
async function* decodeByLines(chunks: AsyncIterable<Buffer>, { node }: Span): AsyncGenerator<Buffer> {
  const decode = (lines: Buffer): Promise<Buffer> => buffer(node.getDecoder().end(lines));
  let rest = Buffer.alloc(0);
  for await (const piece of cutIntoPieces(chunks)) {
    rest = Buffer.concat([rest, piece]);
    let end = rest.lastIndexOf('\n') + 1;
    // A line far past the standard's length is cut after three plain characters, or else before an escape.
    if (end === 0 && rest.length > pieceBytes)
      end = /[^=\s]{3}$/.test(rest.subarray(-3).toString('latin1')) ? rest.length : rest.lastIndexOf('=');
    if (end <= 0 && rest.length > 4 * pieceBytes) end = rest.length;
    if (end <= 0) continue;
    yield await decode(rest.subarray(0, end));
    rest = rest.subarray(end);
  }
  yield await decode(rest);
}

function toPart(span: Span, source: Source): Part {
  const { node, children, start, end } = span;
  return {
    type: node.contentType || 'text/plain',
    name: node.filename || undefined,
    charset: node.charset || undefined,
    encoding: node.encoding || undefined,
    isAttachment: node.disposition === 'attachment',
    headers: node.headers as Headers,
    children: children.map((child) => toPart(child, source)),
    size: Math.floor((end - start) * (node.encoding === 'base64' ? base64Yield : 1)),
    read: () =>
      node.encoding === 'quoted-printable'
        ? decodeByLines(source(start, end), span)
        : pipeThrough<Buffer>(source(start, end), node.getDecoder()),
  };
}

export async function readOutline(source: Source): Promise<Outline> {
  const { Splitter, MimeNode: Node } = await import('@zone-eu/mailsplit');
  // The library's types narrow the stream's events in a way that TypeScript refuses.
  const splitter = new Splitter({ ignoreEmbedded: true }) as unknown as Transform;
  const spans = new Map<unknown, Span>();
  let position = 0;
  let isWhole = true;
  try {
    for await (const chunk of pipeThrough<SplitterChunk>(source(), splitter)) {
      position += chunk.type === 'node' ? chunk.getHeaders().length : chunk.value.length;
      if (chunk.type === 'node') {
        const span = { node: chunk, children: [], start: position, end: position };
        spans.get(chunk.parentNode)?.children.push(span);
        spans.set(chunk, span);
      } else {
        const span = spans.get(chunk.node);
        // What a multipart holds outside its parts is all that it has if its boundary never comes.
        if (span && (chunk.type === 'body' || span.node.multipart)) span.end = position;
      }
      isWhole = spans.size <= maxParts && position <= maxOutlinedBytes;
      if (!isWhole) break;
    }
  } catch (error) {
    if (errorCode(error) !== 'EMAXLEN') throw error;
    isWhole = false;
  }
  const [root] = spans.values();
  if (root) return { root: toPart(root, source), isWhole };
  const node = new Node();
  node.parseHeaders();
  return { root: toPart({ node, children: [], start: 0, end: 0 }, source), isWhole };
}

export function listLeaves(part: Part): Part[] {
  return part.children.length > 0 ? part.children.flatMap(listLeaves) : [part];
}

export function isAttachedMail({ type, name = '' }: Part): boolean {
  return /^message\/(?:rfc822|global)$/.test(type) || /\.eml$/i.test(name);
}

import type { ImapFolder } from '../imap-folder';

/** Yields a range of a mail's bytes, so that no large mail is ever in memory as a whole. */
export type Source = (start?: number, end?: number) => AsyncIterable<Buffer>;

const windowBytes = 256 * 1024;

/** Gives nothing if the mail is gone. The first window is kept, so most mails take one request. */
export async function openSource(folder: ImapFolder, uid: number): Promise<Source | undefined> {
  const first = await folder.readSource(uid, 0, windowBytes);
  if (!first) return undefined;
  return async function* (start = 0, end = Infinity) {
    if (start < first.length) yield first.subarray(start, end);
    // A server that knows no ranges has sent the whole mail.
    if (first.length !== windowBytes) return;
    for (let position = Math.max(start, first.length); position < end; position += windowBytes) {
      const length = Math.min(windowBytes, end - position);
      const window = await folder.readSource(uid, position, length);
      const isCutShort = !window || (window.length < length && end !== Infinity);
      if (isCutShort) throw new Error('The mail left the folder while it was being read');
      yield window;
      if (window.length < length) return;
    }
  };
}

/** Makes a source of bytes that can only be read from their start, such as those of an attached mail. */
export function toSource(read: () => AsyncIterable<Buffer> | Iterable<Buffer>): Source {
  return async function* (start = 0, end = Infinity) {
    let position = 0;
    for await (const chunk of read()) {
      if (position + chunk.length > start)
        yield chunk.subarray(Math.max(start - position, 0), end - position);
      position += chunk.length;
      if (position >= end) return;
    }
  };
}

export async function readStart(chunks: AsyncIterable<Buffer>, maxBytes: number): Promise<Buffer> {
  const kept: Buffer[] = [];
  for await (const chunk of toSource(() => chunks)(0, maxBytes)) kept.push(chunk);
  return Buffer.concat(kept);
}

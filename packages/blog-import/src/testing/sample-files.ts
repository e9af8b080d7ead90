import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { crc32, deflateSync } from 'node:zlib';

/** Encodes a text the way that a particular editor would save it. */
export type Save = (text: string) => string | Buffer;

export const sampleProse = 'This sample post is long enough to pass the rules for publishing.';

export const saveVariants: Readonly<Record<string, Save>> = {
  'a byte order mark': (text) => `\ufeff${text}`,
  'CRLF line ends': (text) => text.replaceAll('\n', '\r\n'),
  'UTF-16': (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
  'Windows-1252': (text) => Buffer.from(text, 'latin1'),
  'blank lines around it': (text) => `\n${text}\n\n`,
};

/** Builds a PNG of one gray pixel. Each shade is a different image. */
export function samplePng(shade: number): Buffer {
  const chunk = (type: string, data: Buffer): Buffer => {
    const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
    bytes.writeUInt32BE(data.length);
    bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
    return bytes;
  };
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', Buffer.from([0, 0, 0, 1, 0, 0, 0, 1, 8, 0, 0, 0, 0])),
    chunk('IDAT', deflateSync(Buffer.from([0, shade]))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

export function writeFiles(
  folder: string,
  files: Record<string, string | Buffer>,
  save: Save = (text) => text,
): string {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), typeof content === 'string' ? save(content) : content);
  }
  return folder;
}

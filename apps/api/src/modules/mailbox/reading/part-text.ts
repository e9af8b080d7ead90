import { isUtf8 } from 'node:buffer';
import { restoreWindows1252, toStorable } from './headers';
import type { Part } from './outline';
import type { Reader } from './reader';
import { readStart } from './source';

/** A longer text is kept whole as a file. */
export const maxTextBytes = 300_000;
const knownEncoding = /^(?:[78]-?bit|binary|base64|quoted-printable)$/;

export interface PartText {
  readonly part: Part;
  readonly text: string;
  readonly isCertain: boolean;
  readonly isCut: boolean;
}

/** Pictures inside the HTML would use up the limit before the text begins. */
async function readWithoutPictures(part: Part): Promise<Buffer> {
  let html = '';
  for await (const chunk of part.read()) {
    html = (html + chunk.toString('latin1')).replace(/(data:[\w/.+-]{1,60};base64,)[\w+/=%\s]+/gi, '$1');
    if (html.length > maxTextBytes) break;
  }
  return Buffer.from(html.slice(0, maxTextBytes), 'latin1');
}

function findEncoding(charset: string): string | undefined {
  try {
    return new TextDecoder(charset).encoding;
  } catch {
    return undefined;
  }
}

function isCertain({ charset = 'ascii', encoding = '7bit' }: Part, bytes: Buffer, text: string): boolean {
  const declared = findEncoding(charset);
  if (!declared || !knownEncoding.test(encoding)) return false;
  const source = bytes.toString('latin1');
  if (/ascii$/i.test(charset)) return !/[^\t\n\r -~]/.test(source);
  const contradictsCharset = declared !== 'utf-8' && /[\x80-\xFF]/.test(source) && isUtf8(bytes);
  // The limit may have cut the last character in two.
  return (
    !contradictsCharset && !text.slice(0, bytes.length < maxTextBytes ? undefined : -2).includes('\uFFFD')
  );
}

export async function readPartText(part: Part, { render }: Reader): Promise<PartText> {
  const { default: PostalMime } = await import('postal-mime');
  const isHtml = part.type === 'text/html';
  const start = await readStart(part.read(), maxTextBytes + 1);
  const isCut = start.length > maxTextBytes;
  const bytes = isHtml && isCut ? await readWithoutPictures(part) : start.subarray(0, maxTextBytes);
  // The library decodes only whole mails, so it gets the part as one, with the parameters that say how.
  const parameters = /;.*/.exec(part.headers.getFirst('Content-Type'))?.[0].slice(0, 1000) ?? '';
  const head = `Content-Type: ${isHtml ? 'text/html' : 'text/plain'}${parameters}\r\nContent-Transfer-Encoding: base64\r\n\r\n`;
  const mail = await PostalMime.parse(head + bytes.toString('base64'));
  const decoded = restoreWindows1252((isHtml ? mail.html : mail.text) ?? '');
  const text = isHtml ? await render.toMailText(decoded) : decoded;
  return {
    part,
    text: toStorable(text).replace(/\r\n?/g, '\n').trim(),
    isCertain: isCertain(part, bytes, decoded),
    isCut,
  };
}

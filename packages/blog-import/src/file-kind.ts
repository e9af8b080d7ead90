import { decodeText } from '@postern/contracts/decode-text';

const signatures: readonly (readonly [RegExp, string])[] = [
  [/^504b0[357]0[468]/, 'a zip archive'],
  [/^1f8b/, 'a gzip archive'],
  [/^255044462d/, 'a PDF'],
  [/^(89504e47|ffd8ff|474946383[79]61|52494646.{8}57454250|.{8}667479706(176|865))/, 'an image'],
  [/^53514c69746520666f726d6174203300/, 'an SQLite database'],
];

/** What a file is, when it is not text. */
export function binaryKind(bytes: Buffer): string | undefined {
  const start = bytes.toString('hex', 0, 16);
  const kind = signatures.find(([signature]) => signature.test(start))?.[1];
  return kind ?? (bytes.includes(0) && decodeText(bytes).includes('\0') ? 'binary data' : undefined);
}

/** What a text that starts with a tag is, by its first element. */
export function markupKind(text: string): string {
  const start = text.slice(0, 20_000);
  const element = /<([a-z][\w:]*)/i.exec(start.replace(/<!--.*?-->/gs, ''))?.[1]?.toLowerCase();
  if (element === 'rss' || element === 'rdf:rdf') return 'an RSS feed';
  if (element === 'feed') return 'an Atom feed';
  if (element === 'svg') return 'an image';
  return /<!doctype html|<(html|body|p|div|h1)[\s>]/i.test(start)
    ? 'an HTML page'
    : 'an XML file of another kind';
}

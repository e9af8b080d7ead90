import { decodeText } from '@postern/contracts/decode-text';

/** Each pattern matches a file's first bytes, written in hexadecimal. */
const signatures = [
  { pattern: /^504b0[357]0[468]/, kind: 'a zip archive' },
  { pattern: /^1f8b/, kind: 'a gzip archive' },
  { pattern: /^255044462d/, kind: 'a PDF' },
  {
    pattern: /^(89504e47|ffd8ff|474946383[79]61|52494646.{8}57454250|.{8}667479706(176|865))/,
    kind: 'an image',
  },
  { pattern: /^53514c69746520666f726d6174203300/, kind: 'an SQLite database' },
];

/** Names the kind of a binary file for an error message. It returns undefined for a text file. */
export function detectBinaryKind(bytes: Buffer): string | undefined {
  const start = bytes.toString('hex', 0, 16);
  const kind = signatures.find(({ pattern }) => pattern.test(start))?.kind;
  if (kind || !bytes.includes(0)) return kind;
  const text = decodeText(bytes);
  // WordPress writes a post's NUL character into its XML as it is.
  return text.includes('\0') && !/^\s*<\?xml\s/.test(text) ? 'binary data' : undefined;
}

/** Names the kind of an XML or HTML file for an error message, judging by its first element. */
export function detectMarkupKind(text: string): string {
  const start = text.slice(0, 20_000);
  const element = /<([a-z][\w:]*)/i.exec(start.replace(/<!--.*?(?:-->|$)/gs, ''))?.[1]?.toLowerCase();
  if (element === 'rss' || element === 'rdf:rdf') return 'an RSS feed';
  if (element === 'feed') return 'an Atom feed';
  if (element === 'svg') return 'an image';
  return /<!doctype html|<(html|body|p|div|h1)[\s>]/i.test(start)
    ? 'an HTML page'
    : 'an XML file of another kind';
}

import { SaxesParser } from 'saxes';
import { UnreadablePostError } from '../errors';
import { createLineCounter } from '../lines';

/** WXR is WordPress's export format, an extension of RSS. A record is a child of its channel, such as an item. */
export interface WxrRecord {
  readonly name: string;
  readonly line: number;
  text: string;
  readonly values: Map<string, { text: string; line: number }>;
  readonly terms: { domain: string | undefined; name: string }[];
  readonly meta: { key: string; value: string }[];
}

// These are the depths of the elements in `rss > channel > item > wp:postmeta > wp:meta_key`.
const recordDepth = 3;
const fieldDepth = 4;
const metaDepth = 5;

/** WordPress writes control characters, which XML forbids. Each becomes the symbol that stands for it. */
function replaceControlCharacters(xml: string): string {
  return xml.replace(/[^\t\n\r -\ufffd]/g, (control) =>
    control < ' ' ? String.fromCharCode(0x2400 + control.charCodeAt(0)) : '\ufffd',
  );
}

/** Plugins write values such as R&D without escaping them. A parser would look for the entity's end on a later line. */
function escapeBareAmpersands(xml: string): string {
  return xml.replace(/<!\[CDATA\[[^]*?(?:\]\]>|$)|&(?!#?\w+;)/g, (found) =>
    found === '&' ? '&amp;' : found,
  );
}

/**
 * Reads the whole export first, so that a broken file is refused before any post is imported. Readers'
 * comments are left out.
 */
export function parseWxr(xml: string): WxrRecord[] {
  // A WordPress plugin can print blank lines before the XML declaration, where XML allows none.
  const start = xml.indexOf('<');
  const linesBefore = createLineCounter(xml.slice(0, start))(start) - 1;
  const parser = new SaxesParser();
  const records: WxrRecord[] = [];
  const open: { name: string; line: number; text: string }[] = [];
  const addText = (text: string): void => {
    const element = open.at(-1);
    if (element && open.length >= recordDepth) element.text += text;
  };
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('opentag', (tag) => {
    const element = { name: tag.name.toLowerCase(), line: parser.line + linesBefore, text: '' };
    if (open.push(element) === recordDepth)
      records.push({ ...element, values: new Map(), terms: [], meta: [] });
  });
  parser.on('closetag', (tag) => {
    const depth = open.length;
    const element = open.pop();
    const record = records.at(-1);
    if (!element || !record) return;
    const { name, text } = element;
    const lastMeta = record.meta.at(-1);
    if (depth === recordDepth) record.text = text.trim();
    else if (depth === fieldDepth && name === 'category')
      record.terms.push({ domain: tag.attributes.domain, name: text });
    else if (depth === fieldDepth) record.values.set(name, element);
    else if (depth === metaDepth && name === 'wp:meta_key') record.meta.push({ key: text.trim(), value: '' });
    else if (depth === metaDepth && name === 'wp:meta_value' && lastMeta) lastMeta.value = text.trim();
  });
  parser.on('error', () => {
    throw new UnreadablePostError('The export is cut off or is not valid XML.', parser.line + linesBefore);
  });
  parser.write(escapeBareAmpersands(replaceControlCharacters(xml.slice(start)))).close();
  return records;
}

import { SaxesParser } from 'saxes';
import { Unreadable } from '../limits';
import { lineCounter } from '../lines';

/** A child of the channel, such as an item or an author. */
export interface WxrRecord {
  readonly name: string;
  readonly line: number;
  text: string;
  readonly values: Map<string, { text: string; line: number }>;
  readonly terms: { domain: string | undefined; name: string }[];
  readonly meta: [key: string, value: string][];
}

/** WordPress writes control characters, which XML forbids. Each becomes the symbol that stands for it. */
function withVisibleControls(xml: string): string {
  return xml.replace(/[^\t\n\r -\ufffd]/g, (control) =>
    control < ' ' ? String.fromCharCode(0x2400 + control.charCodeAt(0)) : '\ufffd',
  );
}

/** Reads the whole export, so that a broken one is known before any post is taken from it. Comments are left out. */
export function parseWxr(xml: string): WxrRecord[] {
  // A stray blank line in a plugin ends up in front of the XML declaration.
  const start = xml.indexOf('<');
  const linesBefore = lineCounter(xml.slice(0, start))(start) - 1;
  const parser = new SaxesParser();
  const records: WxrRecord[] = [];
  const open: { name: string; line: number; text: string }[] = [];
  const addText = (text: string): void => {
    const element = open.at(-1);
    if (element && open.length > 2) element.text += text;
  };
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('opentag', (tag) => {
    const element = { name: tag.name.toLowerCase(), line: parser.line + linesBefore, text: '' };
    if (open.push(element) === 3) records.push({ ...element, values: new Map(), terms: [], meta: [] });
  });
  parser.on('closetag', (tag) => {
    const [depth, element, record] = [open.length, open.pop(), records.at(-1)];
    if (!element || !record) return;
    const { name, text } = element;
    if (depth === 3) record.text = text.trim();
    else if (depth === 4 && name === 'category')
      record.terms.push({ domain: tag.attributes.domain, name: text });
    else if (depth === 4) record.values.set(name, element);
    else if (depth === 5 && name === 'wp:meta_key') record.meta.push([text.trim(), '']);
    else if (depth === 5 && name === 'wp:meta_value') record.meta.at(-1)?.splice(1, 1, text.trim());
  });
  parser.on('error', () => {
    throw new Unreadable('The export is cut off or is not valid XML.', parser.line + linesBefore);
  });
  parser.write(withVisibleControls(xml.slice(start))).close();
  return records;
}

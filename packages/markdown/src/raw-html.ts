import { allowsAttribute, allowsTag } from './allow-list';
import { draft, type Draft, type DraftBuilder } from './tree-builder';
import { image, link, type ImageSize } from './links';
import { parser } from './parser';
import { urlKind } from './urls';

// Every branch also accepts an unfinished construct, so no text is scanned twice.
const markup = new RegExp(
  [
    /<(script|style|textarea)\b[^]*?(?:<\/\1>|$)/,
    /<!--[^]*?(?:-->|$)/,
    /<!\[CDATA\[[^]*?(?:\]\]>|$)/,
    /<[!?][^>]*>?/,
    /<\/?[a-z](?:[^<>"']+|"[^"]*"|'[^']*')*>?/,
  ]
    .map((pattern) => pattern.source)
    .join('|'),
  'gi',
);
const attribute = /\s+([a-z]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"'=<>`]+)))?/giy;

/** Backslashes are not escapes in HTML, so only the character references go to the library. */
function decode(text: string): string {
  return text.replace(/&#?\w{1,32};/g, (reference) => parser.utils.unescapeAll(reference));
}

function attributesOf(tag: string, source: string): Record<string, string> | undefined {
  const attributes: Record<string, string> = {};
  let end = 0;
  for (const [whole, written = '', double, single, bare] of source.matchAll(attribute)) {
    const name = written.toLowerCase();
    const value = decode(double ?? single ?? bare ?? '');
    if (name in attributes || !allowsAttribute(tag, name, value)) return undefined;
    attributes[name] = value;
    end += whole.length;
  }
  return /^\s*\/?>$/.test(source.slice(end)) ? attributes : undefined;
}

function elementOf(source: string, imageSize: ImageSize): Draft | undefined {
  const tag = /^<([a-z\d]+)/i.exec(source)?.[1]?.toLowerCase() ?? '';
  const attributes = allowsTag(tag) && attributesOf(tag, source.slice(tag.length + 1));
  if (!attributes) return undefined;

  const { href, src, alt = '', title } = attributes;
  if (tag === 'a' || tag === 'img') {
    const url = parser.normalizeLink(href ?? src ?? '');
    if (!url || urlKind(url) === 'unsafe') return undefined;
    return tag === 'a' ? link(url, title) : image(url, alt, title, imageSize);
  }
  const { align, open, ...rest } = attributes;
  return draft(tag, {
    ...rest,
    ...(align && { class: `align-${align}` }),
    ...(open !== undefined && { open: '' }),
  });
}

export function addRawTag(builder: DraftBuilder, source: string, imageSize: ImageSize): void {
  const closed = /^<\/([a-z\d]+)\s*>$/i.exec(source)?.[1];
  if (closed) return builder.closeRaw(closed.toLowerCase(), source);
  const element = elementOf(source, imageSize);
  if (!element) builder.add(source);
  else if (element.children.length > 0) builder.addImageLink(element);
  else builder.openRaw(element, source);
}

export function addRawBlock(builder: DraftBuilder, source: string, imageSize: ImageSize): void {
  let end = 0;
  const addTextUpTo = (index: number): void => {
    if (index > end) builder.add(decode(source.slice(end, index)));
  };
  for (const match of source.matchAll(markup)) {
    addTextUpTo(match.index);
    addRawTag(builder, match[0], imageSize);
    end = match.index + match[0].length;
  }
  addTextUpTo(source.length);
}

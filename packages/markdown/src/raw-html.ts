import { allowsAttribute, allowsTag } from './allow-list';
import { createImage, createLink, createVideo, type ImageSizeLookup } from './links';
import { parser } from './parser';
import { createElement, type ParsedElement, type TreeBuilder } from './tree-builder';
import { classifyUrl } from './urls';

// Every branch also accepts an unfinished construct, so no text is scanned twice.
const markupPattern = new RegExp(
  [
    /<(script|style|textarea)\b[^]*?(?:<\/\1>|$)/,
    /<!--[^]*?(?:-->|$)/,
    /<!\[CDATA\[[^]*?(?:\]\]>|$)/,
    /<[!?][^>]*>?/,
    /<\/?[a-z][^<>"']*(?:(?:"[^"]*"|'[^']*')[^<>"']*)*>?/,
  ]
    .map((pattern) => pattern.source)
    .join('|'),
  'gi',
);
const attributePattern = /\s+([a-z]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"'=<>`]+)))?/giy;

/** Backslashes are not escapes in HTML, so only the character references are passed to markdown-it. */
function decodeEntities(text: string): string {
  return text.replace(/&#?\w{1,32};/g, (reference) => parser.utils.unescapeAll(reference));
}

/** Returns undefined if any attribute is repeated, malformed or not on the allow-list. */
function parseAttributes(tag: string, source: string): Record<string, string> | undefined {
  const attributes: Record<string, string> = {};
  let end = 0;
  for (const [whole, rawName = '', doubleQuoted, singleQuoted, unquoted] of source.matchAll(
    attributePattern,
  )) {
    const name = rawName.toLowerCase();
    const value = decodeEntities(doubleQuoted ?? singleQuoted ?? unquoted ?? '');
    if (name in attributes || !allowsAttribute(tag, name, value)) return undefined;
    attributes[name] = value;
    end += whole.length;
  }
  return /^\s*\/?>$/.test(source.slice(end)) ? attributes : undefined;
}

function parseStartTag(source: string, findImageSize: ImageSizeLookup): ParsedElement | undefined {
  const tag = /^<([a-z\d]+)/i.exec(source)?.[1]?.toLowerCase() ?? '';
  const attributes = allowsTag(tag) && parseAttributes(tag, source.slice(tag.length + 1));
  if (!attributes) return undefined;

  const { href, src, alt = '', title, id = attributes.name } = attributes;
  if (id) return href === undefined ? createElement('a', { id }) : undefined;
  if (tag === 'video') return createVideo(parser.normalizeLink(src ?? ''));
  if (tag === 'a' || tag === 'img') {
    const url = parser.normalizeLink(href ?? src ?? '');
    if (!url || classifyUrl(url) === 'unsafe') return undefined;
    return tag === 'a' ? createLink(url, title) : createImage(url, alt, title, findImageSize);
  }
  const { align, open, ...rest } = attributes;
  return createElement(tag, {
    ...rest,
    ...(align && { class: `align-${align}` }),
    ...(open !== undefined && { open: '' }),
  });
}

/** Adds an allowed tag as an element, and any other tag as visible text. */
export function addRawTag(builder: TreeBuilder, source: string, findImageSize: ImageSizeLookup): void {
  const closedTag = /^<\/([a-z\d]+)\s*>$/i.exec(source)?.[1];
  if (closedTag) return builder.closeRaw(closedTag.toLowerCase(), source);
  const element = parseStartTag(source, findImageSize);
  if (!element) builder.add(source);
  else if (element.children.length > 0) builder.addImageLink(element);
  else builder.openRaw(element, source);
}

export function addRawBlock(builder: TreeBuilder, source: string, findImageSize: ImageSizeLookup): void {
  let end = 0;
  const addTextUpTo = (index: number): void => {
    if (index > end) builder.add(decodeEntities(source.slice(end, index)));
  };
  for (const match of source.matchAll(markupPattern)) {
    addTextUpTo(match.index);
    addRawTag(builder, match[0], findImageSize);
    end = match.index + match[0].length;
  }
  addTextUpTo(source.length);
}

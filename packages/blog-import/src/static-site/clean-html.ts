import { allowsAttribute, allowsTag } from '@postern/markdown/allow-list';
import { applyEdits, type Edit } from '../content/edits';
import { findElements, findMediaUrl, harmlessTags, isExploit, type Element } from '../content/html-elements';
import {
  escapeHtml,
  maskCode,
  maskMarkdownCode,
  replaceEnclosed,
  replaceOutsideCode,
} from '../content/markdown-code';

/** This stands for a removed tag, until the lines that held nothing else have been removed too. */
const removed = '\uFDD0';

const equivalents: Readonly<Record<string, string>> = { acronym: 'abbr', strike: 's', tt: 'code' };
const container = /^(address|article|aside|center|div|footer|header|hgroup|main|nav|picture|section)$/;
const emphasis = /^(b|em|i|small|strong|u)$/;
const player = /^(audio|embed|iframe|object|video)$/;

function startsBlock({ start }: Element, text: string): boolean {
  const line =
    text
      .slice(Math.max(0, start - 500), start)
      .split('\n')
      .at(-1) ?? '';
  return /^[\s>]*(([-*+]|\d+[.)])\s+)?(<(div|center|section|figure|t[dh]|li|\/)[^<>]*>\s*)*$/i.test(line);
}

/** Gives the tag that the element has on this site, or an empty string if only its content stays. */
function chooseTag(element: Element, text: string): string {
  const { name, attributes, open, close } = element;
  const inside = open && close ? text.slice(open.end, close.start) : undefined;
  if (!open) return name === 'br' ? name : '';
  if (container.test(name)) return close && startsBlock(element, text) ? 'div' : '';
  if (name === 'p' && /\n\s*\n/.test(inside ?? '')) return 'div';
  if (name === 'a' && !attributes.get('href')) return attributes.has('id') ? name : '';
  if (name === 'span' || (emphasis.test(name) && inside?.trim() === '')) return '';
  return equivalents[name] ?? (allowsTag(name) ? name : '');
}

function formatStartTag(tag: string, { attributes }: Element): string {
  const kept = [...attributes].filter(
    ([name, value]) =>
      allowsAttribute(tag, name, value) && !(attributes.has('href') && /^(id|name)$/.test(name)),
  );
  return `<${tag}${kept.map(([name, value]) => ` ${name}="${escapeHtml(value)}"`).join('')}>`;
}

function replacePlayer(element: Element, text: string): Edit[] {
  const url = escapeHtml(findMediaUrl(element, text) ?? '');
  if (!url) return [];
  const link = `<a href="${url}">${escapeHtml(element.attributes.get('title') ?? '') || url}</a>`;
  const { start, end, name } = element;
  return [{ start, end, text: name === 'video' ? `<video src="${url}" controls></video>` : link }];
}

function cleanElement(element: Element, text: string): Edit[] {
  const { name, attributes, open, close } = element;
  if (player.test(name)) return replacePlayer(element, text);
  const tag = chooseTag(element, text);
  // A bare tag that is never closed is likely a word in a sentence, as in "the <label> tag".
  if (!tag && open && !close && attributes.size === 0 && !/^(center|col|div)$/.test(name)) return [];
  const startTag = tag ? formatStartTag(tag, element) : removed;
  const isFit = tag === name && startTag.split('="').length - 1 === attributes.size;
  if (!open) return close ? [{ ...close, text: startTag }] : [];
  if (isFit) return [];
  return [{ ...open, text: startTag }, ...(close ? [{ ...close, text: tag ? `</${tag}>` : removed }] : [])];
}

/** Highlighted code loses its colors, because this site adds its own only to fenced blocks. */
function cleanCodeTags(markdown: string): string {
  const clean = (code: string): string =>
    code
      .replace(/<(pre|code)\s(?![^<>]*\bon\w+\s*=)[^<>]*>/gi, '<$1>')
      .replace(/<span (?:class|style)="[^"<>]*">([^<]*)<\/span>/g, '$1');
  const text = replaceEnclosed(markdown, [/<pre(?:\s[^<>]*)?>/gi, /<\/pre>/gi], clean, maskMarkdownCode);
  return replaceOutsideCode(text, /<code\s[^<>]*>/gi, clean, maskMarkdownCode);
}

/** Reduces the harmless HTML in a Markdown text to what this site renders. An element that it lacks gives its words. */
export function cleanHtml(given: string): string {
  if (!given.includes('<')) return given;
  const markdown = cleanCodeTags(given);
  const prose = maskCode(markdown);
  const elements = findElements(prose);
  const edits = elements
    .filter((element) => harmlessTags.has(element.name) && !isExploit(element))
    .flatMap((element) => cleanElement(element, markdown));
  return applyEdits(markdown, edits)
    .replace(new RegExp(`^[ \\t]*${removed}[${removed} \\t]*\\n`, 'gm'), '')
    .replaceAll(removed, '');
}

import type { PostNode } from '@postern/contracts/post-body';
import { voidTags } from './tags';

interface BaseUrls {
  readonly origin: string;
  readonly pageUrl: string;
}

const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const forbiddenInXml = /[^\t\n\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

/** Escapes text for XML or HTML, and replaces the characters that XML forbids. */
export function escapeXml(text: string): string {
  return text
    .replace(forbiddenInXml, '\uFFFD')
    .replace(/[&<>"]/g, (character) => entities[character] ?? character);
}

function toAbsoluteUrl(url: string, { origin, pageUrl }: BaseUrls): string {
  if (/^(https?|mailto):/i.test(url)) return url;
  const base = url.startsWith('/') ? origin : pageUrl;
  return URL.canParse(url, base) ? new URL(url, base).href : pageUrl;
}

/** Serializes a tree for the feed. URLs become absolute, because a feed reader has no page to resolve them against. */
export function toHtml(nodes: readonly PostNode[], baseUrls: BaseUrls): string {
  return nodes
    .map((node) => {
      if (typeof node === 'string') return escapeXml(node);
      const [tag, attributes, ...children] = node;
      const attributeTexts = Object.entries(attributes).map(
        ([name, value]) =>
          ` ${name}="${escapeXml(name === 'href' || name === 'src' ? toAbsoluteUrl(value, baseUrls) : value)}"`,
      );
      const start = `<${tag}${attributeTexts.join('')}>`;
      return voidTags.has(tag) ? start : `${start}${toHtml(children, baseUrls)}</${tag}>`;
    })
    .join('');
}

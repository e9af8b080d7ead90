import type { PostNode } from '@postern/contracts/post-body';
import { voidTags } from './tags';

interface Addresses {
  readonly origin: string;
  readonly pageUrl: string;
}

const escapes: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const forbiddenInXml = /[^\t\n\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

export function escapeXml(text: string): string {
  return text
    .replace(forbiddenInXml, '\uFFFD')
    .replace(/[&<>"]/g, (character) => escapes[character] ?? character);
}

function resolve(url: string, { origin, pageUrl }: Addresses): string {
  if (/^(https?|mailto):/i.test(url)) return url;
  const base = url.startsWith('/') ? origin : pageUrl;
  return URL.canParse(url, base) ? new URL(url, base).href : pageUrl;
}

/** HTML for a feed reader, which has no page to resolve a relative URL against. */
export function toHtml(nodes: readonly PostNode[], absolute: Addresses): string {
  return nodes
    .map((node) => {
      if (typeof node === 'string') return escapeXml(node);
      const [tag, attributes, ...children] = node;
      const written = Object.entries(attributes).map(
        ([name, value]) =>
          ` ${name}="${escapeXml(name === 'href' || name === 'src' ? resolve(value, absolute) : value)}"`,
      );
      const start = `<${tag}${written.join('')}>`;
      return voidTags.has(tag) ? start : `${start}${toHtml(children, absolute)}</${tag}>`;
    })
    .join('');
}

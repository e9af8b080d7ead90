import type { PostNode } from '@postern/contracts/post-body';
import { CodeBlockRenderer } from './code-blocks';
import { childrenOf } from './nodes';
import { TooComplexError } from './size-limits';
import { parseMarkdown } from './token-reader';
import { classifyUrl } from './urls';
import { toValidTree } from './validate-tree';

function listUrls(node: PostNode): string[] {
  if (typeof node === 'string') return [];
  const [, { href, src }] = node;
  const url = href ?? src;
  return [...(url ? [url] : []), ...childrenOf(node).flatMap(listUrls)];
}

/** Lists the targets of a text's links, images and videos that are relative or name the site's host, each once. */
export function findLinks(source: string, publicUrl: string): string[] {
  const hostname = new URL(publicUrl).hostname.replace(/^www\./, '');
  const mayBeInternal = (url: string): boolean =>
    classifyUrl(url) === 'relative' ? !url.startsWith('#') : url.toLowerCase().includes(hostname);
  try {
    const nodes = toValidTree(parseMarkdown(source, () => undefined, new CodeBlockRenderer(0)));
    return [...new Set(nodes.flatMap(listUrls))].filter(mayBeInternal);
  } catch (error) {
    // Such a text is shown as it was typed, without links.
    if (error instanceof TooComplexError) return [];
    throw error;
  }
}

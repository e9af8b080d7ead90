import type { PostElement, PostNode } from '@postern/contracts/post-body';
import { inlineTags } from './tags';

export function childrenOf([, , ...children]: PostElement): PostNode[] {
  return children;
}

/** Joins neighboring strings and skips empty ones, as an HTML parser does. */
export function append(nodes: PostNode[], node: PostNode): void {
  const last = nodes.at(-1);
  if (typeof node === 'string' && typeof last === 'string') nodes[nodes.length - 1] = last + node;
  else if (node !== '') nodes.push(node);
}

export function isBlank(node: unknown): boolean {
  return typeof node === 'string' && !/[^ \t\n]/.test(node);
}

function wordsOf(node: PostNode): string {
  if (typeof node === 'string') return node;
  const [tag, attributes] = node;
  if (attributes.class === 'footnote-ref' || attributes.class === 'footnote-backref') return '';
  const words = childrenOf(node).map(wordsOf).join('');
  return inlineTags.has(tag) && tag !== 'br' ? words : ` ${words} `;
}

export function plainText(nodes: readonly PostNode[]): string {
  return nodes.map(wordsOf).join('').replace(/\s+/g, ' ').trim();
}

import type { PostElement, PostNode } from '@postern/contracts/post-body';
import { inlineTags } from './tags';

export function childrenOf([, , ...children]: PostElement): PostNode[] {
  return children;
}

/** Appends a node. Like an HTML parser, it joins neighboring strings and skips empty ones. */
export function append(nodes: PostNode[], node: PostNode): void {
  const last = nodes.at(-1);
  if (typeof node === 'string' && typeof last === 'string') nodes[nodes.length - 1] = last + node;
  else if (node !== '') nodes.push(node);
}

export function isBlank(node: unknown): boolean {
  return typeof node === 'string' && !/[^ \t\n]/.test(node);
}

function textOf(node: PostNode): string {
  if (typeof node === 'string') return node;
  const [tag, attributes] = node;
  if (attributes.class === 'footnote-ref' || attributes.class === 'footnote-backref') return '';
  const text = childrenOf(node).map(textOf).join('');
  return inlineTags.has(tag) && tag !== 'br' ? text : ` ${text} `;
}

/** Returns the text of the nodes on one line, without footnote marks. */
export function plainText(nodes: readonly PostNode[]): string {
  return nodes.map(textOf).join('').replace(/\s+/g, ' ').trim();
}

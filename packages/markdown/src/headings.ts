import type { PostHeading, PostNode } from '@postern/contracts/post-body';
import { childrenOf, plainText } from './nodes';
import { headingTags } from './tags';

const pageIds = ['root', 'main', 'menu', 'page-state', 'contents'];

export function anchorOf(text: string): string {
  const slug = text.toLowerCase().replace(/[^\p{L}\p{M}\p{N}_ -]/gu, '');
  return slug.replaceAll(' ', '-') || 'section';
}

function idsIn(node: PostNode): string[] {
  if (typeof node === 'string') return [];
  const inside = childrenOf(node).flatMap(idsIn);
  return node[1].id ? [node[1].id, ...inside] : inside;
}

/** Ranks the headings under the page's own h1, with no level skipped, and gives each an id. */
export function outline(body: PostNode[]): { nodes: PostNode[]; headings: PostHeading[] } {
  const headings: PostHeading[] = [];
  const taken = new Set([...pageIds, ...body.flatMap(idsIn)]);
  const repeats = new Map<string, number>();
  let above: string[] = [];

  function uniqueId(slug: string): string {
    let count = repeats.get(slug) ?? 0;
    let id = slug;
    while (taken.has(id)) id = `${slug}-${++count}`;
    repeats.set(slug, count);
    taken.add(id);
    return id;
  }

  function visit(node: PostNode): PostNode {
    if (typeof node === 'string') return node;
    const [tag, attributes, ...children] = node;
    if (!headingTags.has(tag)) return [tag, attributes, ...children.map(visit)];

    above = [...above.filter((higher) => higher < tag), tag];
    const depth = Math.min(above.length + 1, 6);
    const text = plainText(children);
    const id = uniqueId(anchorOf(text));
    if (text && (depth === 2 || depth === 3)) headings.push({ id, depth, text });
    return [`h${depth}`, { id }, ...children];
  }

  return { nodes: body.map(visit), headings };
}

import type { PostElement, PostHeading, PostNode } from '@postern/contracts/post-body';
import { toHeadingAnchor } from './heading-anchor';
import { childrenOf, plainText } from './nodes';
import { headingTags } from './tags';

/** The page around a post uses these ids, so no heading or anchor may take one. */
const pageIds = ['root', 'main', 'menu', 'page-state', 'page-scripts', 'contents'];

const isAnchor = ([tag, { href }]: PostElement): boolean => tag === 'a' && href === undefined;

function collectFootnoteIds(node: PostNode): string[] {
  if (typeof node === 'string') return [];
  const inside = childrenOf(node).flatMap(collectFootnoteIds);
  return node[1].id && !isAnchor(node) ? [node[1].id, ...inside] : inside;
}

/**
 * Renumbers the headings to start at h2 and skip no level, gives each an id, and lists the h2 and h3 headings. An
 * author's anchor loses its id if that is taken.
 */
export function normalizeHeadings(body: PostNode[]): { nodes: PostNode[]; headings: PostHeading[] } {
  const headings: PostHeading[] = [];
  const usedIds = new Set([...pageIds, ...body.flatMap(collectFootnoteIds)]);
  const repeatCounts = new Map<string, number>();
  // These are the tags, as written, of the current heading and of the headings that it falls under.
  let openLevels: string[] = [];

  function makeUniqueId(slug: string): string {
    let count = repeatCounts.get(slug) ?? 0;
    let id = slug;
    while (usedIds.has(id)) id = `${slug}-${++count}`;
    repeatCounts.set(slug, count);
    usedIds.add(id);
    return id;
  }

  function visit(node: PostNode): PostNode {
    if (typeof node === 'string') return node;
    const [tag, attributes, ...children] = node;
    if (isAnchor(node)) {
      const { id = '' } = attributes;
      const isFree = !usedIds.has(id);
      usedIds.add(id);
      return ['span', isFree ? { id } : {}, ...children.map(visit)];
    }
    if (!headingTags.has(tag)) return [tag, attributes, ...children.map(visit)];

    openLevels = [...openLevels.filter((higher) => higher < tag), tag];
    const depth = Math.min(openLevels.length + 1, 6);
    const text = plainText(children);
    const id = makeUniqueId(toHeadingAnchor(text));
    if (text && (depth === 2 || depth === 3)) headings.push({ id, depth, text });
    return [`h${depth}`, { id }, ...children.map(visit)];
  }

  return { nodes: body.map(visit), headings };
}

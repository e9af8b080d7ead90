import type { PostNode } from '@postern/contracts/post-body';
import type { Draft } from './tree-builder';
import { append, isBlank } from './nodes';
import { flowTags, inlineTags, parentsOf, partsOf, voidTags } from './tags';

/** A character reference can spell a carriage return, which a parser would read back as a line feed. */
const clean = (text: string): string => text.replace(/\r\n?/g, '\n');

function fits(element: Draft, parent: string, inLink: boolean): boolean {
  const { tag, source, children } = element;
  if (tag === 'a' && inLink) return false;
  if (!source) return true;
  if (source.close === undefined || (tag === 'a' && element.holdsLink)) return false;

  const holdsBlocks = flowTags.has(parent) || partsOf.has(parent);
  if (!(parentsOf.get(tag)?.has(parent) ?? (holdsBlocks || inlineTags.has(tag)))) return false;

  const parts = partsOf.get(tag);
  if (parts) {
    return children.every((child) =>
      typeof child === 'string' ? isBlank(child) : parts.has(child.tag) && fits(child, tag, inLink),
    );
  }
  // An empty inline element would leave no trace of itself.
  if (inlineTags.has(tag) && !voidTags.has(tag) && children.length === 0) return false;
  return flowTags.has(tag) || !element.holdsBlock;
}

/** Puts each run of the nodes that `belongs` accepts into an element of its own. */
function wrapRuns(nodes: PostNode[], tag: string, belongs: (node: PostNode) => boolean): PostNode[] {
  const wrapped: PostNode[] = [];
  let run: PostNode[] = [];
  const endRun = (): void => {
    if (!run.every(isBlank)) wrapped.push([tag, {}, ...run]);
    run = [];
  };
  for (const node of nodes) {
    if (belongs(node)) run.push(node);
    else {
      endRun();
      wrapped.push(node);
    }
  }
  endRun();
  return wrapped;
}

const isTag = (node: PostNode | undefined, tag: string): boolean =>
  typeof node === 'object' && node[0] === tag;
const isInline = (node: PostNode): boolean => typeof node === 'string' || inlineTags.has(node[0]);

function arrange(tag: string, nodes: PostNode[]): PostNode[] {
  if (tag === 'details') return wrapRuns(nodes, 'p', isInline);
  if (tag === 'pre') {
    // Inside `code`, a leading line feed is safe from the parser, which drops one straight after `<pre>`.
    const content = nodes.filter((node) => !isBlank(node));
    return content.length === 1 && isTag(content[0], 'code') ? content : [['code', {}, ...nodes]];
  }
  if (!partsOf.has(tag)) return nodes;
  const parts = nodes.filter((node) => !isBlank(node));
  return tag === 'table' ? wrapRuns(parts, 'tbody', (node) => isTag(node, 'tr')) : parts;
}

function settleInto(
  nodes: PostNode[],
  children: Draft['children'],
  parent: string,
  inLink: boolean,
): PostNode[] {
  for (const child of children) {
    if (typeof child === 'string') append(nodes, clean(child));
    else if (fits(child, parent, inLink)) {
      const { tag } = child;
      const attributes = Object.entries(child.attributes).map(
        ([name, value]) => [name, clean(value)] as const,
      );
      const content = settleInto([], child.children, tag, inLink || tag === 'a');
      nodes.push([tag, Object.fromEntries(attributes), ...arrange(tag, content)]);
    } else {
      append(nodes, child.source?.open ?? '');
      settleInto(nodes, child.children, parent, inLink);
      append(nodes, child.source?.close ?? '');
    }
  }
  return nodes;
}

/** Gives a tree that an HTML parser would leave as it is. Raw HTML that would not be shows as its source. */
export function settle(root: Draft): PostNode[] {
  return wrapRuns(settleInto([], root.children, root.tag, false), 'p', isInline);
}

import type { PostNode } from '@postern/contracts/post-body';
import { append, isBlank } from './nodes';
import { flowTags, inlineTags, allowedParents, allowedChildren, voidTags } from './tags';
import type { ParsedElement } from './tree-builder';

/** A character reference can spell a carriage return, which a parser would read back as a line feed. */
const normalizeNewlines = (text: string): string => text.replace(/\r\n?/g, '\n');

/** Tells whether an HTML parser would keep the element, with its children, inside this parent. */
function isValidIn(element: ParsedElement, parent: string, inLink: boolean): boolean {
  const { tag, source, children } = element;
  if (tag === 'a' && inLink) return false;
  if (!source) return true;
  if (source.close === undefined || (tag === 'a' && element.containsMarkdownLink)) return false;

  const parentAllowsBlocks = flowTags.has(parent) || allowedChildren.has(parent);
  const isParentValid = allowedParents.get(tag)?.has(parent) ?? (parentAllowsBlocks || inlineTags.has(tag));
  if (!isParentValid) return false;

  const childTags = allowedChildren.get(tag);
  if (childTags) {
    return children.every((child) =>
      typeof child === 'string' ? isBlank(child) : childTags.has(child.tag) && isValidIn(child, tag, inLink),
    );
  }
  // A browser would hide the text in a video.
  if (tag === 'video') return children.every(isBlank);
  // An empty inline element would be invisible, so its source is shown instead, unless it is an anchor.
  if (inlineTags.has(tag) && !voidTags.has(tag) && children.length === 0) return 'id' in element.attributes;
  return flowTags.has(tag) || !element.containsMarkdownBlock;
}

/** Wraps each run of consecutive nodes that `belongs` accepts in a new element. */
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

/** Adds the `p`, `code` and `tbody` wrappers that an element's children need. */
function addImpliedElements(tag: string, nodes: PostNode[]): PostNode[] {
  if (tag === 'details') return wrapRuns(nodes, 'p', isInline);
  if (tag === 'pre') {
    // An HTML parser drops a line feed straight after `<pre>`, but keeps one inside `<code>`.
    const content = nodes.filter((node) => !isBlank(node));
    return content.length === 1 && isTag(content[0], 'code') ? content : [['code', {}, ...nodes]];
  }
  if (!allowedChildren.has(tag)) return nodes;
  const elements = nodes.filter((node) => !isBlank(node));
  return tag === 'table' ? wrapRuns(elements, 'tbody', (node) => isTag(node, 'tr')) : elements;
}

function appendValidNodes(
  nodes: PostNode[],
  children: ParsedElement['children'],
  parent: string,
  inLink: boolean,
): PostNode[] {
  for (const child of children) {
    if (typeof child === 'string') append(nodes, normalizeNewlines(child));
    else if (isValidIn(child, parent, inLink)) {
      const { tag } = child;
      const attributes = Object.entries(child.attributes).map(
        ([name, value]) => [name, normalizeNewlines(value)] as const,
      );
      const content = appendValidNodes([], child.children, tag, inLink || tag === 'a');
      nodes.push([tag, Object.fromEntries(attributes), ...addImpliedElements(tag, content)]);
    } else {
      append(nodes, child.source?.open ?? '');
      appendValidNodes(nodes, child.children, parent, inLink);
      append(nodes, child.source?.close ?? '');
    }
  }
  return nodes;
}

/**
 * Returns a tree that a browser's HTML parser would not rearrange, so that the page hydrates as it was rendered.
 * Raw HTML that is invalid in its position is shown as text.
 */
export function toValidTree(root: ParsedElement): PostNode[] {
  return wrapRuns(appendValidNodes([], root.children, root.tag, false), 'p', isInline);
}

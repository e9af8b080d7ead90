import { endedBy, inlineTags, voidTags } from './tags';

/** An element as written, before it is known whether it may stand where it is. */
export interface Draft {
  readonly tag: string;
  readonly attributes: Record<string, string>;
  readonly children: (Draft | string)[];
  /** Raw HTML keeps its tags as typed, to be shown if the element is refused. */
  source?: { readonly open: string; close?: string };
  /** Markdown is never refused, so raw HTML that cannot hold these gives way to them. */
  holdsBlock?: boolean;
  holdsLink?: boolean;
}

export function draft(
  tag: string,
  attributes: Draft['attributes'] = {},
  children: Draft['children'] = [],
): Draft {
  return { tag, attributes, children };
}

const deepestRawHtml = 24;
const deepestInline = 64;

/** Pairs start and end tags from Markdown and from raw HTML, which may overlap in any way. */
export class DraftBuilder {
  readonly root = draft('div');
  private readonly stack: Draft[] = [];
  private readonly markdown: (Draft | undefined)[] = [];

  add(node: Draft | string): void {
    if (typeof node !== 'string') this.makeWayFor(node);
    (this.stack.at(-1) ?? this.root).children.push(node);
  }

  /** A link around a remote image wins over the link that stands in for the image. */
  addImageLink(element: Draft): void {
    (this.stack.at(-1) ?? this.root).children.push(element);
  }

  /** `mark` is shown in place of an inline element that is nested too deeply. */
  open(element: Draft, mark = ''): void {
    if (this.stack.length >= deepestInline && inlineTags.has(element.tag)) {
      this.add(mark);
      this.markdown.push(undefined);
      return;
    }
    this.add(element);
    this.enter(element);
  }

  /** Collects what follows in an element that the caller places. */
  enter(element: Draft): void {
    this.stack.push(element);
    this.markdown.push(element);
  }

  close(mark = ''): void {
    const element = this.markdown.pop();
    if (!element) this.add(mark);
    else if (this.stack.includes(element)) this.stack.length = this.stack.indexOf(element);
  }

  openRaw(element: Draft, source: string): void {
    if (this.stack.length >= deepestRawHtml) return this.add(source);
    const isVoid = voidTags.has(element.tag);
    element.source = { open: source, close: isVoid || endedBy.has(element.tag) ? '' : undefined };
    this.add(element);
    if (!isVoid) this.stack.push(element);
  }

  closeRaw(tag: string, source: string): void {
    // An end tag reaches out of a paragraph, as in `last words</details>`, but out of no other Markdown.
    const index = this.stack.findLastIndex((element) =>
      element.source ? element.tag === tag : element.tag !== 'p' || inlineTags.has(tag),
    );
    const opened = this.stack[index]?.source;
    if (!opened) return this.add(source);
    opened.close = source;
    this.stack.length = index;
  }

  private makeWayFor({ tag, source }: Draft): void {
    for (
      let top = this.stack.at(-1);
      top?.source && endedBy.get(top.tag)?.has(tag);
      top = this.stack.at(-1)
    ) {
      this.stack.pop();
    }
    if (source) return;
    if (tag === 'a') for (const element of this.stack) element.holdsLink = true;
    if (!inlineTags.has(tag)) for (const element of this.stack) element.holdsBlock = true;
  }
}

// Finds HTML elements by their offsets, which a DOM does not give. The text around them may be Markdown.
import { UnreadablePostError } from '../errors';
import type { Span } from './edits';
import { decodeEntities } from './markdown-code';

/** An element spans both of its tags. It has only one if it is void, is never closed, or is a stray end tag. */
export interface Element extends Span {
  readonly name: string;
  readonly attributes: ReadonlyMap<string, string>;
  readonly open?: Span;
  readonly close?: Span;
}

/** A browser shows no trace of these tags. Any other is likely to be quoted, as in `#include <stdio.h>`. */
export const harmlessTags: ReadonlySet<string> = new Set(
  `a abbr acronym address article aside audio b bdi big blockquote br button caption center cite code col colgroup data
  dd del details dfn div dl dt em embed figcaption figure font footer h1 h2 h3 h4 h5 h6 header hgroup hr i iframe img ins
  kbd label li main mark nav nobr object ol p param picture pre q rp rt ruby s samp section small source span strike
  strong sub summary sup table tbody td tfoot th thead time tr track tt u ul var video wbr`.split(/\s+/),
);

/** Callers read what is inside each element, which takes the text's length times this depth. */
const maxDepth = 100;

const voidTag = /^(br|col|embed|hr|img|input|param|source|track|wbr)$/;
/** In Markdown, a link's target may be in angle brackets too. */
const anyTag = /(?<!\\|\]\(|\]: )<(\/?)([a-z][a-z\d]*)(?=[\s/>])((?:[^<>"']|"[^"<]*"|'[^'<]*')*)>/gi;
const attribute = /([^\s"'=/]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?/g;

function parseAttributes(source: string): Map<string, string> {
  return new Map(
    [...source.matchAll(attribute)].map(([, name = '', ...values]) => [
      name.toLowerCase(),
      decodeEntities(values.join('')),
    ]),
  );
}

/**
 * Lists the elements in the order in which they begin.
 * @param prose a text whose code is masked
 */
export function findElements(prose: string): Element[] {
  const elements: { -readonly [Key in keyof Element]: Element[Key] }[] = [];
  const unclosed = new Map<string, typeof elements>();
  const depthInside = new Map<Element | undefined, number>();
  for (const { 0: tag, 1: slash, 2: written = '', 3: rest = '', index: start } of prose.matchAll(anyTag)) {
    const name = written.toLowerCase();
    const span = { start, end: start + tag.length };
    const stack = unclosed.get(name) ?? [];
    unclosed.set(name, stack);
    if (slash) {
      const opened = stack.pop();
      if (!opened) {
        elements.push({ ...span, name, attributes: new Map(), close: span });
        continue;
      }
      Object.assign(opened, { close: span, end: span.end });
      const depth = (depthInside.get(opened) ?? 0) + 1;
      if (depth > maxDepth)
        throw new UnreadablePostError(`The HTML has <${name}> nested too deeply. Flatten it.`);
      depthInside.set(stack.at(-1), Math.max(depth, depthInside.get(stack.at(-1)) ?? 0));
      continue;
    }
    const element = { ...span, name, attributes: parseAttributes(rest), open: span };
    elements.push(element);
    // Links do not nest, so an anchor that is left open must not take a later link's end tag.
    if (name === 'a') stack.length = 0;
    if (!voidTag.test(name) && !/["'\s]\/$/.test(rest)) stack.push(element);
  }
  return elements;
}

/** A tag with an event handler or a script in it is a quoted exploit, and stays as it is. */
export function isExploit({ attributes }: Element): boolean {
  return [...attributes].some(
    ([name, value]) => /^(on\w+|srcdoc)$/.test(name) || /^\s*(java|vb)script:|expression\(/i.test(value),
  );
}

/** Finds the address of what a frame or a player shows. */
export function findMediaUrl({ attributes, start, end }: Element, text: string): string | undefined {
  const source = (): Element | undefined =>
    findElements(text.slice(start, end)).find(({ name }) => name === 'source');
  return attributes.get('src') || attributes.get('data') || source()?.attributes.get('src');
}

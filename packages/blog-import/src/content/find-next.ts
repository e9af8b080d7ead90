import type { Span } from './edits';

/**
 * Returns a function that finds the first match of a global pattern at or after an offset. The offsets must not fall.
 * It remembers its answer, so that many openings without an ending cost one search and not one each.
 */
export function createNextFinder(text: string, pattern: RegExp): (from: number) => Span | undefined {
  const search = new RegExp(pattern);
  let next: Span | undefined = { start: -1, end: -1 };
  return (from) => {
    if (!next || next.start >= from) return next;
    search.lastIndex = from;
    const match = search.exec(text);
    next = match ? { start: match.index, end: search.lastIndex } : undefined;
    return next;
  };
}

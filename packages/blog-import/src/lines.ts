/** Adds a remark to the post being read. */
export type AddNote = (message: string, line?: number) => void;

/** Adds a remark on the line that holds `piece`. */
export type Report = (message: string, piece: string) => void;

export function normalizeNewlines(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

export function findLineStarts(text: string): number[] {
  const starts = [0];
  for (let at = text.indexOf('\n'); at !== -1; at = text.indexOf('\n', at + 1)) starts.push(at + 1);
  return starts;
}

/** Returns a function that gives the line number of an offset in the text. */
export function createLineCounter(text: string, firstLine = 1): (offset: number) => number {
  let starts: number[] | undefined;
  return (offset) => {
    starts ??= findLineStarts(text);
    let low = 0;
    let high = starts.length;
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return firstLine + low;
  };
}

/** Each search can read the whole post, and nobody reads more notes on one post than this. */
export const maxSearches = 500;

/**
 * Returns a function that gives the line number of a substring. It searches on from the previous match first.
 * @param searched the text with some parts masked, if those are not to be searched
 */
export function createLineFinder(
  text: string,
  firstLine: number,
  searched = text,
): (piece: string) => number {
  const lineAt = createLineCounter(text, firstLine);
  let from = 0;
  let searches = 0;
  return (piece) => {
    if (++searches > maxSearches) return lineAt(from - 1);
    const ahead = searched.indexOf(piece, from);
    const at = ahead === -1 ? searched.indexOf(piece) : ahead;
    if (at !== -1) from = at + 1;
    return lineAt(from - 1);
  };
}

/** Shortens a piece of a post to one line, and removes control characters that a terminal would act on. */
export function quoteForReport(piece: string): string {
  const line = piece.slice(0, 200).replace(/[\s\p{Cc}]+/gu, ' ');
  return piece.length > 200 ? `${line}…` : line;
}

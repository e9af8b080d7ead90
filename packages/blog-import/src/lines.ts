/** Adds a remark to the post being read. */
export type Note = (message: string, line?: number) => void;

export function withLineFeeds(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

export function lineStarts(text: string): number[] {
  const starts = [0];
  for (let at = text.indexOf('\n'); at !== -1; at = text.indexOf('\n', at + 1)) starts.push(at + 1);
  return starts;
}

/** Gives the line number of an offset in the text. */
export function lineCounter(text: string, firstLine = 1): (offset: number) => number {
  let starts: number[] | undefined;
  return (offset) => {
    starts ??= lineStarts(text);
    let [low, high] = [0, starts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return firstLine + low;
  };
}

/** Gives the line on which a piece of the text is written. Pieces are mostly asked for in order. */
export function lineFinder(text: string, firstLine: number): (piece: string) => number {
  const lineAt = lineCounter(text, firstLine);
  let from = 0;
  return (piece) => {
    const ahead = text.indexOf(piece, from);
    const at = ahead === -1 ? text.indexOf(piece) : ahead;
    if (at !== -1) from = at + 1;
    return lineAt(from - 1);
  };
}

/** A piece of a post, short enough for one line of the report and unable to steer a terminal. */
export function quoted(piece: string): string {
  const line = piece.slice(0, 200).replace(/[\s\p{Cc}]+/gu, ' ');
  return piece.length > 200 ? `${line}…` : line;
}

export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Edit extends Span {
  readonly text: string;
}

/** Gives the offset up to which a list of edits, made in order, has replaced its text. */
export const endOf = (edits: readonly Edit[]): number => edits.at(-1)?.end ?? 0;

/** An edit that begins inside an earlier one is skipped. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  let result = '';
  let copiedUpTo = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    if (edit.start < copiedUpTo) continue;
    result += text.slice(copiedUpTo, edit.start) + edit.text;
    copiedUpTo = edit.end;
  }
  return result + text.slice(copiedUpTo);
}

import type { Span } from './edits';

interface Link extends Span {
  readonly isImage: boolean;
  readonly label: Span;
  /** For a reference link, the URL's span is in the link's definition. */
  readonly url: Span;
}

const inlineTarget =
  /\(\s{0,99}(<[^<>\n]*>|(?:[^\s()\\]|\\.|\([^\s()]*\))*)(?:\s{1,99}(?:"(?:[^"\\]|\\.){0,999}"|'[^']{0,999}'|\([^()]*\)))?\s{0,99}\)/dy;
const referenceTarget = /\[([^[\]]{0,999})\]/y;
const definition = /^[ \t>]*\[([^[\]]{1,999})\]:[ \t]*(?:\n[ \t]*)?(<[^<>\n]*>|\S+)/dgm;

const normalizeLabel = (label: string): string => label.trim().replace(/\s+/g, ' ').toLowerCase();

function groupSpan(match: RegExpExecArray, group: number): Span {
  const [start, end] = match.indices?.[group] ?? [0, 0];
  return { start, end };
}

/** @param prose a text whose code is masked */
export function* findLinks(prose: string): Generator<Link> {
  const definitions = new Map(
    [...prose.matchAll(definition)]
      .reverse()
      .map((match) => [normalizeLabel(match[1] ?? ''), groupSpan(match, 2)]),
  );
  const openBrackets: { start: number; isImage: boolean }[] = [];
  const marks = /\\.|!?\[|\]|\n[ \t]*\n/g;
  for (let mark = marks.exec(prose); mark; mark = marks.exec(prose)) {
    if (mark[0].startsWith('\n')) openBrackets.length = 0;
    if (mark[0] === '[' || mark[0] === '![')
      openBrackets.push({ start: mark.index, isImage: mark[0] === '![' });
    const opening = mark[0] === ']' ? openBrackets.pop() : undefined;
    if (!opening) continue;
    const label = { start: opening.start + (opening.isImage ? 2 : 1), end: mark.index };
    inlineTarget.lastIndex = referenceTarget.lastIndex = marks.lastIndex;
    const inline = inlineTarget.exec(prose);
    const reference = inline ? null : referenceTarget.exec(prose);
    const name = reference?.[1] || prose.slice(label.start, Math.min(label.end, label.start + 999));
    const url = inline ? groupSpan(inline, 1) : definitions.get(normalizeLabel(name));
    if (!url) continue;
    marks.lastIndex += (inline ?? reference)?.[0].length ?? 0;
    yield { ...opening, end: marks.lastIndex, label, url };
  }
}

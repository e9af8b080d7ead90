import MarkdownIt, { type Token } from 'markdown-it';
import { findLineStarts } from '../lines';
import { applyEdits, endOf, type Edit, type Span } from './edits';
import { createNextFinder } from './find-next';

const parser = new MarkdownIt({ html: true }).disable('inline');

/** Masking replaces each character of code with this one, which a post never contains. */
export const maskCharacter = '\0';

export function parseBlocks(markdown: string): Token[] {
  return parser.parse(markdown, {});
}

const toMask = (start: number, end: number): Edit => ({
  start,
  end,
  text: maskCharacter.repeat(end - start),
});

function maskInlineCode(block: string): string {
  const runs = [...block.matchAll(/(?<!\\)(\\*)(`+)/g)].map(({ 1: slashes = '', 2: ticks = '', index }) => ({
    end: index + slashes.length + ticks.length,
    length: ticks.length,
    // A backslash escapes the first backtick of an opening run, and means nothing before a closing one.
    openingLength: ticks.length - (slashes.length % 2),
    closingIndex: -1,
  }));
  const nextRunByLength = new Map<number, number>();
  for (const [at, run] of [...runs.entries()].reverse()) {
    run.closingIndex = nextRunByLength.get(run.openingLength) ?? -1;
    nextRunByLength.set(run.length, at);
  }
  const edits: Edit[] = [];
  for (const run of runs) {
    const closingRun = runs[run.closingIndex];
    if (closingRun && run.end > endOf(edits)) edits.push(toMask(run.end - run.openingLength, closingRun.end));
  }
  return applyEdits(block, edits);
}

/** Masks `<pre>`, `<code>`, scripts and comments. The length is unchanged, so offsets still match the original. */
export function maskHtmlCode(html: string): string {
  const neverClosed = new Set<string>();
  const edits: Edit[] = [];
  for (const { 1: tag, index } of html.matchAll(/(?<!\\)<(?:(pre|code|script|textarea)(?=[\s>])|!--)/gi)) {
    const ending = tag ? `</${tag.toLowerCase()}>` : '-->';
    if (index < endOf(edits) || neverClosed.has(ending)) continue;
    const search = new RegExp(ending, 'gi');
    search.lastIndex = index;
    if (search.test(html)) edits.push(toMask(index, search.lastIndex));
    else neverClosed.add(ending);
  }
  return applyEdits(html, edits);
}

/** Masks all code, so that a search finds only prose. The length is unchanged, so offsets still match. */
export function maskCode(markdown: string): string {
  return maskHtmlCode(maskMarkdownCode(markdown));
}

/** Masks fenced and indented blocks, and code spans. */
export function maskMarkdownCode(markdown: string): string {
  const starts = findLineStarts(markdown);
  const edits: Edit[] = [];
  for (const { type, map } of parseBlocks(markdown)) {
    const isCode = type === 'fence' || type === 'code_block';
    if (!map || !(isCode || ['paragraph_open', 'heading_open', 'tr_open'].includes(type))) continue;
    const start = Math.max(endOf(edits), starts[map[0]] ?? markdown.length);
    const end = Math.max(start, starts[map[1]] ?? markdown.length);
    const block = markdown.slice(start, end);
    const text = isCode ? block.replace(/[^\n]/g, maskCharacter) : maskInlineCode(block);
    edits.push({ start, end, text });
  }
  return applyEdits(markdown, edits);
}

/** Replaces each match of a global pattern that begins in prose and is not escaped. */
export function replaceOutsideCode(
  markdown: string,
  pattern: RegExp,
  replace: (piece: string, match: RegExpExecArray) => string,
  mask = maskCode,
): string {
  if (markdown.search(pattern) < 0) return markdown;
  // Comment openers are altered first, because `maskCode` would mask comments and the pattern may look for them.
  const prose = mask(markdown.replaceAll('<!--', 'x!--'));
  const search = new RegExp(pattern);
  const findProse = createNextFinder(prose, /[^\0\n]/g);
  const edits: Edit[] = [];
  for (let match = search.exec(markdown); match; match = search.exec(markdown)) {
    const { 0: piece, index } = match;
    if (prose[index] === maskCharacter) search.lastIndex = findProse(index)?.start ?? prose.length;
    else if (prose[index - 1] === '\\') search.lastIndex = index + 1;
    else edits.push({ start: index, end: search.lastIndex, text: replace(piece, match) });
  }
  return applyEdits(markdown, edits);
}

/**
 * Replaces each part that runs from an opening in prose to the next ending. Both patterns are global.
 * @param replace gives undefined if the opening is only text
 */
export function replaceEnclosed(
  markdown: string,
  [opening, ending]: readonly [RegExp, RegExp],
  replace: (piece: string, span: Span) => string | undefined,
  mask = maskCode,
): string {
  if (markdown.search(opening) < 0) return markdown;
  const prose = mask(markdown.replaceAll('<!--', 'x!--'));
  const findEnding = createNextFinder(markdown, ending);
  const edits: Edit[] = [];
  for (const { 0: mark, index: start } of markdown.matchAll(opening)) {
    if (start < endOf(edits) || prose[start] === maskCharacter || prose[start - 1] === '\\') continue;
    const end = findEnding(start + mark.length)?.end;
    if (end === undefined) break;
    const text = replace(markdown.slice(start, end), { start, end });
    if (text !== undefined) edits.push({ start, end, text });
  }
  return applyEdits(markdown, edits);
}

export function toFencedBlock(code: string, language: string): string {
  const longest = (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  const lines = code.replace(/^[ \t]*\n/, '').replace(/\n[ \t]*$/, '');
  return `${fence}${language.replace(/[^\w+#.-]/g, '')}\n${lines}\n${fence}`;
}

/** Builds a fenced block to replace `text.slice(start, end)`. It keeps the indent, so it stays in its list item. */
export function toFencedBlockAt(
  text: string,
  start: number,
  end: number,
  code: string,
  language: string,
): string {
  const before = text.slice(Math.max(0, start - 40), start);
  const indent = /(?:^|\n)([ \t]*)$/.exec(before)?.[1];
  const [opening, ...lines] = toFencedBlock(code, language).split('\n');
  const isCodeIndented = lines.slice(0, -1).every((line) => line === '' || line.startsWith(indent ?? ''));
  const rest = lines.map((line, at) =>
    isCodeIndented && at < lines.length - 1 ? line : (indent ?? '') + line,
  );
  const after = /^[ \t]*(\n|$)/.test(text.slice(end, end + 40)) ? '' : '\n';
  return `${indent === undefined ? '\n' : ''}${[opening, ...rest].join('\n')}${after}`;
}

/** Escapes text so that Markdown shows it literally. */
export function escapeText(text: string): string {
  return text
    .replace(/[\\*`[\]<~]|&(?=#?\w+;)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|[!&]$/gu, '\\$&')
    .replace(/^( ?)([-+=>]|#(?=#*( |$)))/, '$1\\$2')
    .replace(/^( ?\d+)([.)])(?= |$)/, '$1\\$2');
}

export function escapeLinkUrl(url: string): string {
  return url
    .trim()
    .replace(/[\s<>]/g, encodeURIComponent)
    .replace(/[()\\]/g, '\\$&');
}

/** Resolves backslash escapes and character references. */
export function unescapeMarkdown(text: string): string {
  return parser.utils.unescapeAll(text);
}

export function decodeEntities(text: string): string {
  return text.replace(/&#?\w+;/g, unescapeMarkdown);
}

export function escapeHtml(text: string): string {
  return parser.utils.escapeHtml(text);
}

export function toHtmlCodeBlock(code: string, language: string): string {
  return `<pre><code class="language-${escapeHtml(language)}">${escapeHtml(code)}</code></pre>`;
}

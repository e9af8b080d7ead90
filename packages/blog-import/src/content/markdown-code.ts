import MarkdownIt from 'markdown-it';
import { lineStarts } from '../lines';

const parser = new MarkdownIt({ html: true }).disable('inline');

/** What a mask puts in place of each character of code. A post never holds it. */
export const masked = '\0';

function maskSpans(block: string): string {
  const runs = [...block.matchAll(/(?<!\\)(\\*)(`+)/g)].map(({ 1: slashes = '', 2: ticks = '', index }) => ({
    end: index + slashes.length + ticks.length,
    length: ticks.length,
    // A backslash escapes the first backtick of an opening run, and means nothing before a closing one.
    opens: ticks.length - (slashes.length % 2),
    closer: -1,
  }));
  const next = new Map<number, number>();
  for (const [at, run] of [...runs.entries()].reverse()) {
    run.closer = next.get(run.opens) ?? -1;
    next.set(run.length, at);
  }
  let [result, done] = ['', 0];
  for (const run of runs) {
    const closer = runs[run.closer];
    if (!closer || run.end <= done) continue;
    const start = run.end - run.opens;
    result += block.slice(done, start) + masked.repeat(closer.end - start);
    done = closer.end;
  }
  return result + block.slice(done);
}

/** The text at its own length, with `<pre>`, `<code>`, scripts and comments blanked. */
export function maskHtmlCode(html: string): string {
  const neverClosed = new Set<string>();
  let [result, done] = ['', 0];
  for (const { 1: tag, index } of html.matchAll(/(?<!\\)<(?:(pre|code|script|textarea)(?=[\s>])|!--)/gi)) {
    const ending = tag ? `</${tag.toLowerCase()}>` : '-->';
    if (index < done || neverClosed.has(ending)) continue;
    const search = new RegExp(ending, 'gi');
    search.lastIndex = index;
    if (!search.test(html)) {
      neverClosed.add(ending);
      continue;
    }
    result += html.slice(done, index) + masked.repeat(search.lastIndex - index);
    done = search.lastIndex;
  }
  return result + html.slice(done);
}

/** The text at its own length, with code blanked, so that a search of it finds prose only. */
export function maskCode(markdown: string): string {
  const starts = lineStarts(markdown);
  let [result, done] = ['', 0];
  for (const { type, map } of parser.parse(markdown, {})) {
    const isCode = type === 'fence' || type === 'code_block';
    if (!map || !(isCode || ['paragraph_open', 'heading_open', 'tr_open'].includes(type))) continue;
    const start = Math.max(done, starts[map[0]] ?? markdown.length);
    const end = Math.max(start, starts[map[1]] ?? markdown.length);
    const block = markdown.slice(start, end);
    result += markdown.slice(done, start) + (isCode ? block.replace(/[^\n]/g, masked) : maskSpans(block));
    done = end;
  }
  return maskHtmlCode(result + markdown.slice(done));
}

/** Replaces each match of a global pattern that begins in prose and is not escaped. */
export function outsideCode(markdown: string, pattern: RegExp, replace: (piece: string) => string): string {
  if (markdown.search(pattern) < 0) return markdown;
  // The mask would hide comments too.
  const prose = maskCode(markdown.replaceAll('<!--', 'x!--'));
  const search = new RegExp(pattern);
  let [result, done] = ['', 0];
  for (let match = search.exec(markdown); match; match = search.exec(markdown)) {
    const { 0: piece, index } = match;
    if (prose[index] === masked || prose[index - 1] === '\\') search.lastIndex = index + 1;
    else [result, done] = [result + markdown.slice(done, index) + replace(piece), search.lastIndex];
  }
  return result + markdown.slice(done);
}

export function fenced(code: string, language: string): string {
  const longest = (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  const lines = code.replace(/^[ \t]*\n/, '').replace(/\n[ \t]*$/, '');
  return `${fence}${language.replace(/[^\w+#.-]/g, '')}\n${lines}\n${fence}`;
}

/** A fenced block to stand in place of `text.slice(start, end)`, on lines of its own and inside any list item. */
export function fencedAt(text: string, start: number, end: number, code: string, language: string): string {
  const before = text.slice(Math.max(0, start - 40), start);
  const indent = /(?:^|\n)([ \t]*)$/.exec(before)?.[1];
  const [opening, ...lines] = fenced(code, language).split('\n');
  const isIndented = lines.slice(0, -1).every((line) => line === '' || line.startsWith(indent ?? ''));
  const rest = lines.map((line, at) => (isIndented && at < lines.length - 1 ? line : (indent ?? '') + line));
  const after = /^[ \t]*(\n|$)/.test(text.slice(end, end + 40)) ? '' : '\n';
  return `${indent === undefined ? '\n' : ''}${[opening, ...rest].join('\n')}${after}`;
}

/** Text that Markdown shows as it is. */
export function escapeText(text: string): string {
  return text
    .replace(/[\\*`[\]<~]|&(?=#?\w+;)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|[!&]$/gu, '\\$&')
    .replace(/^( ?)([-+=>]|#(?=#*( |$)))/, '$1\\$2')
    .replace(/^( ?\d+)([.)])(?= |$)/, '$1\\$2');
}

export function destination(url: string): string {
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

export function codeAsHtml(code: string, language: string): string {
  return `<pre><code class="language-${escapeHtml(language)}">${escapeHtml(code)}</code></pre>`;
}

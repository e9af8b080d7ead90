import TurndownService from 'turndown';
import { checkHtmlShape } from '../limits';
import { quoteForReport, type Report } from '../lines';
import { addAnchors, toAnchor } from './anchors';
import { harmlessTags } from './html-elements';
import {
  decodeEntities,
  escapeHtml,
  escapeLinkUrl,
  escapeText,
  maskCharacter,
  maskHtmlCode,
  toFencedBlock,
  toHtmlCodeBlock,
} from './markdown-code';
import { removeUnseenHtml } from './unseen-html';

/** This is the part of the DOM that the rules use, since this package compiles without the browser's types. */
interface HtmlNode {
  readonly nodeName: string;
  readonly textContent: string;
  readonly outerHTML: string;
  readonly parentNode: HtmlNode | null;
  readonly previousSibling: HtmlNode | null;
  readonly nextSibling: HtmlNode | null;
  readonly childNodes: ArrayLike<HtmlNode>;
  getAttribute(name: string): string | null;
  querySelector(selector: string): HtmlNode | null | undefined;
  querySelectorAll(selector: string): ArrayLike<HtmlNode>;
}

const turndown = new TurndownService({
  headingStyle: 'atx',
  bulletListMarker: '-',
  emDelimiter: '*',
  hr: '---',
});
turndown.escape = escapeText;

/** Registers a conversion for the elements in `tags`, a list separated by spaces. */
function addRule(tags: string, replace: (content: string, node: HtmlNode) => string): void {
  const names = tags.toUpperCase().split(' ');
  turndown.addRule(tags, {
    filter: (node: unknown) => names.includes((node as HtmlNode).nodeName),
    replacement: (content: string, node: unknown) => replace(content, node as HtmlNode),
  });
}

const inlineTag = /^(A|B|DEL|EM|FONT|I|S|SMALL|SPAN|STRIKE|STRONG)$/;

const asBlock = (text: string): string => `\n\n${text}\n\n`;

function joinLines(text: string, joint: string): string {
  return text.trim().replace(/\s+/g, (space) => (space.includes('\n') ? joint : space));
}

function getCodeText(node: HtmlNode): string {
  if (node.nodeName === '#text') return node.textContent;
  if (node.nodeName === 'BR') return '\n';
  return Array.from(node.childNodes, getCodeText).join('');
}

function findLanguage(pre: HtmlNode): string {
  for (const node of [pre.querySelector('code'), pre, pre.parentNode, pre.parentNode?.parentNode]) {
    if (!node?.getAttribute) continue;
    const language =
      /(?:^|\s)(?:language-|lang[-:]|brush:\s*)([\w+#-]+)/.exec(node.getAttribute('class') ?? '')?.[1] ??
      ['data-lang', 'data-language', 'data-enlighter-language']
        .map((name) => node.getAttribute(name))
        .find(Boolean) ??
      (node === pre || node.nodeName === 'CODE' ? node.getAttribute('lang') : null);
    if (language) return language;
  }
  return '';
}

const plainTables = new WeakMap<HtmlNode, boolean>();

/** A Markdown table row is one line, so a table that holds a code block or a table becomes paragraphs instead. */
function isInPlainTable(node: HtmlNode | null): boolean {
  if (!node) return false;
  if (node.nodeName !== 'TABLE') return isInPlainTable(node.parentNode);
  const isPlain = plainTables.get(node) ?? !node.querySelector('pre, table');
  plainTables.set(node, isPlain);
  return isPlain;
}

const spanOf = (cell: HtmlNode, name: string): number =>
  Math.min(Math.max(Number(cell.getAttribute(name)) || 1, 1), 50);
const gapsByCell = new WeakMap<HtmlNode, number>();

/** Counts the columns just before a cell that cells of earlier rows reach down into. */
function countGaps(cell: HtmlNode): number {
  const section = cell.parentNode?.parentNode;
  if (section && !gapsByCell.has(cell)) {
    const freeFromRow: number[] = [];
    for (const [row, line] of Array.from(section.querySelectorAll('tr')).entries()) {
      let column = 0;
      for (const each of Array.from(line.querySelectorAll('th, td'))) {
        const first = column;
        while ((freeFromRow[column] ?? 0) > row) column += 1;
        gapsByCell.set(each, column - first);
        for (let left = spanOf(each, 'colspan'); left > 0; left--)
          freeFromRow[column++] = row + spanOf(each, 'rowspan');
      }
    }
  }
  return gapsByCell.get(cell) ?? 0;
}

addRule('pre', (_content, node) => asBlock(toFencedBlock(getCodeText(node), findLanguage(node))));
function toCodeSpan(code: string): string {
  const backticks = '`'.repeat(
    (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0) + 1,
  );
  const space = backticks.length > 1 ? ' ' : '';
  return `${backticks}${space}${code}${space}${backticks}`;
}

/** The backticks of two code spans that touch would run together. */
function mayTouchCode({ previousSibling, parentNode }: HtmlNode): boolean {
  if (previousSibling) return !['#text', 'BR'].includes(previousSibling.nodeName);
  return parentNode !== null && /^(FONT|SMALL|SPAN)$/.test(parentNode.nodeName) && mayTouchCode(parentNode);
}

/** Gives the inside of code that stays HTML. Markdown has no link inside a code span. */
function toCodeHtml(node: HtmlNode): string {
  if (node.nodeName === '#text') return escapeText(node.textContent);
  if (node.nodeName === 'BR') return '<br>';
  const inside = Array.from(node.childNodes, toCodeHtml).join('');
  const href = node.nodeName === 'A' && node.getAttribute('href');
  return href && inside.trim() ? `<a href="${escapeHtml(href)}">${inside}</a>` : inside;
}

/** Marks that have a space or a line break just inside them show as text, so those go outside. */
function wrapWords(content: string, wrap: (words: string) => string): string {
  const words = content.trim();
  if (words === '') return content;
  const start = content.length - content.trimStart().length;
  return content.slice(0, start) + wrap(words) + content.slice(start + words.length);
}

/**
 * Says whether Markdown reads an emphasis mark at one edge of an element. It may not if the mark touches another mark,
 * or has punctuation inside and a letter outside.
 */
function takesMark(node: HtmlNode, words: string, edge: 0 | -1): boolean {
  const sibling = edge === 0 ? node.previousSibling : node.nextSibling;
  const inside = words.at(edge) ?? '';
  if (/[*~\\]/.test(inside)) return false;
  if (!sibling) return node.parentNode?.nodeName === 'A' || !inlineTag.test(node.parentNode?.nodeName ?? '');
  if (sibling.nodeName === 'BR' || /\s/.test(node.textContent.at(edge) ?? '')) return true;
  const outside = sibling.nodeName === '#text' ? sibling.textContent.at(-1 - edge) : undefined;
  return outside !== undefined && (/[\s.,:;!?()]/.test(outside) || /[\p{L}\p{N}]/u.test(inside));
}

/** Emphasis cannot span blocks in Markdown. Each paragraph gets its own, and any other block goes without. */
function addEmphasisRule(tags: string, tag: string, mark: string): void {
  addRule(tags, (content, node) => {
    if (
      node.querySelector('blockquote, details, h1, h2, h3, h4, h5, h6, hr, li, pre, table, video') ||
      content.includes('```')
    )
      return content;
    const wrap = (words: string): string =>
      takesMark(node, words, 0) && takesMark(node, words, -1)
        ? mark + words + mark
        : `<${tag}>${words}</${tag}>`;
    return content
      .split(/(?<=\n) *(?=\n)/)
      .map((paragraph) => wrapWords(paragraph, wrap))
      .join('');
  });
}

addRule('code tt samp', (_content, node) => {
  const code = getCodeText(node);
  const hasLines = code.trim().includes('\n');
  // A fence cannot stand inside a link or emphasis.
  const isInline = inlineTag.test(node.parentNode?.nodeName ?? '');
  if (hasLines && !isInline) return asBlock(toFencedBlock(code, findLanguage(node)));
  if (hasLines || node.querySelector('a[href]') || mayTouchCode(node))
    return wrapWords(toCodeHtml(node), (words) => `<code>${words}</code>`);
  return wrapWords(code, toCodeSpan).replace(/^ | $/g, '').replaceAll('\n', '  \n');
});
addEmphasisRule('strong b', 'strong', '**');
addEmphasisRule('em i', 'em', '*');
addEmphasisRule('del s strike', 'del', '~~');
addRule('sub sup kbd mark ins u', (content, { nodeName }) =>
  content.includes('\n') ? content : `<${nodeName.toLowerCase()}>${content}</${nodeName.toLowerCase()}>`,
);
turndown.addRule('footnote', {
  filter: (node: unknown) =>
    (node as HtmlNode).nodeName === 'SUP' && /^\d+$/.test((node as HtmlNode).getAttribute('data-fn') ?? ''),
  replacement: (_content: string, node: unknown) => `[^${(node as HtmlNode).getAttribute('data-fn')}]`,
});
// This wraps the whole post. Turndown's last trim is quadratic in a run of spaces, so long runs are cut until it is done.
addRule('fieldset', (content) => content.trimEnd().replace(/\s{100}/g, `$&${maskCharacter}`));
addRule('caption', asBlock);
addRule('summary', (content) => asBlock(`<summary>${joinLines(content, ' ')}</summary>`));
addRule('details', (content) => asBlock(`<details>\n\n${content.trim()}\n\n</details>`));
addRule('a', (content, node) => {
  const href = node.getAttribute('href');
  const id = node.getAttribute('id');
  if (id && !href) return toAnchor(id) + content;
  if (!href || node.querySelector('pre')) return content;
  const toLink = (label: string): string => `[${joinLines(label, ' ')}](${escapeLinkUrl(href)})`;
  if (content.trim() !== '') return wrapWords(content, toLink);
  return href.startsWith('#') ? '' : toLink(escapeText(href));
});
addRule('img', (_content, node) => {
  const source = node.getAttribute('data-src') ?? node.getAttribute('src');
  const alt = escapeText((node.getAttribute('alt') ?? '').replace(/\s+/g, ' '));
  return source ? `![${alt}](${escapeLinkUrl(source)})` : escapeText(node.outerHTML);
});
// What these elements hold is for browsers that cannot show them.
addRule('iframe video audio object embed', (_content, node) => {
  const source =
    node.getAttribute('src') ||
    node.getAttribute('data') ||
    node.querySelector('source')?.getAttribute('src');
  if (!source) return asBlock(toFencedBlock(node.outerHTML, 'html'));
  if (node.nodeName === 'VIDEO') return asBlock(`<video src="${escapeHtml(source)}" controls></video>`);
  return asBlock(`[${escapeText(source)}](${escapeLinkUrl(source)})`);
});
addRule('th td', (content, node) => {
  if (!isInPlainTable(node)) return asBlock(content);
  const span = spanOf(node, 'colspan');
  return `${' |'.repeat(countGaps(node))} ${joinLines(content, '<br>').replaceAll('|', '\\|')} ${'|'.repeat(span)}`;
});
addRule('tr', (content, node) => (isInPlainTable(node) ? `\n|${content}\n` : content));
addRule('thead tbody tfoot', (content) => content);
addRule('table', (content, node) => {
  if (!isInPlainTable(node)) return asBlock(content);
  const lines = content.split('\n').filter((line) => line.trim() !== '');
  const rows = lines.filter((line) => line.startsWith('|'));
  const caption = lines.filter((line) => !line.startsWith('|')).join('\n');
  const countCells = (row: string): number => row.split(/(?<!\\)\|/).length - 2;
  // Cells past the width of the first row would not be shown.
  const columns = rows.reduce((most, row) => Math.max(most, countCells(row)), 1);
  const hasHead = node.querySelector('thead') ?? node.querySelector('tr')?.querySelector('th:last-child');
  const [head = '|', ...body] = hasHead ? rows : ['|', ...rows];
  const table = [head + ' |'.repeat(columns - countCells(head)), `|${' --- |'.repeat(columns)}`, ...body];
  return asBlock(`${caption}\n\n${table.join('\n')}`.trim());
});

/** Says whether the link that begins at an offset ends inside its code, on the same line. */
function closesInLine(html: string, at: number): boolean {
  return /<\/a>|<\/code>|\n/i.exec(html.slice(at, at + 2000))?.[0].toLowerCase() === '</a>';
}

/**
 * Escapes scripts, unknown tags and tags with event handlers. Turndown would drop them, but a post may quote them.
 * @param linksInCode gets the URL of each link that is inside code
 */
function escapeUnsafeMarkup(html: string, linksInCode: Set<string>): string {
  const pieces =
    /<!--.*?(?:-->|$)|<pre[\s>]|<\/pre>|<code[\s>]|<\/code>|<(script|style)[\s>].*?(?:<\/\1>|$)|<(?:\/?([a-z][^\s/<>]*)([\s/][^<>]*)?>|[a-z!?/])/gis;
  let codeDepth = 0;
  let isEscapedByEditor = false;
  let isInLink = false;
  return html.replace(
    pieces,
    (
      piece,
      script: string | undefined,
      name: string | undefined,
      attributes: string | undefined,
      at: number,
    ) => {
      if (/^<\/?(pre|code)[\s>]$/i.test(piece)) {
        if (codeDepth === 0) {
          isEscapedByEditor = /^<pre class="wp-block-/.test(html.slice(at, at + 30));
          isInLink = false;
        }
        codeDepth = Math.max(0, codeDepth + (piece[1] === '/' ? -1 : 1));
        return piece;
      }
      if (codeDepth === 0 && piece.startsWith('<!--') && piece.endsWith('-->')) return piece;
      if (codeDepth === 0 && script) return toHtmlCodeBlock(piece, 'html');
      const hasHandler = /[\s/"']on\w+\s*=/i.test(attributes?.replace(/"[^"]*"/g, '""') ?? '');
      if (codeDepth > 0 && /^a$/i.test(name ?? '')) {
        const url = /\shref=["']?((?:https?:|mailto:|[/#])[^\s"'>]*)/i.exec(piece)?.[1];
        const isEnd = isInLink && piece[1] === '/';
        isInLink = url !== undefined && !hasHandler && closesInLine(html, at);
        if (url && isInLink) linksInCode.add(decodeEntities(url));
        if (isInLink || isEnd) return piece;
      }
      // Unless WordPress's block editor has escaped the code, only highlighting and emphasis tags in it are markup.
      const isMarkup =
        codeDepth > 0 && !isEscapedByEditor
          ? /^(span|br|code|pre|strong|em|mark)$/i.test(name ?? '')
          : harmlessTags.has(name?.toLowerCase() ?? '');
      return isMarkup && !hasHandler ? piece : piece.replaceAll('<', '&lt;');
    },
  );
}

/** Turndown drops a line break at the edge of an inline element if that element also has a space at an edge. */
function moveBreaksOut(html: string): string {
  return html
    .replace(/((?:<(?:b|em|i|span|strong)\b[^<>]*>){1,4})(\s*<br ?\/?>)/gi, '$2$1')
    .replace(/(<br ?\/?>\s*)((?:<\/(?:a|b|em|i|span|strong)>){1,4})/gi, '$2$1');
}

export function htmlToMarkdown(html: string, report: Report): string {
  const seen = addAnchors(removeUnseenHtml(html, maskHtmlCode, report), maskHtmlCode);
  const nested = /<table\b(?:(?!<\/table>)[^]){0,50000}?<(pre|table)\b/i.exec(seen);
  if (nested && !/gutter|lineno|line-number/i.test(nested[0]))
    report('A table that holds a code block or a table is now paragraphs.', '<table');
  const linksInCode = new Set<string>();
  const safe = moveBreaksOut(escapeUnsafeMarkup(seen, linksInCode));
  checkHtmlShape(safe);
  const markdown = turndown.turndown(`<fieldset>${safe}</fieldset>`).replaceAll(maskCharacter, '');
  for (const [, kept = ''] of markdown.matchAll(/<a href="([^"<]*)"/g))
    linksInCode.delete(decodeEntities(kept));
  for (const url of linksInCode)
    report(`The link to ${quoteForReport(url)} in a block of code is now only its words.`, url);
  return markdown;
}

/** Converts the HTML of a post's notes. A note's references are `<sup data-fn="N">`, where N counts from 1. */
export function formatFootnotes(notes: readonly string[], report: Report): string {
  return notes
    .map((html, at) => `\n\n[^${at + 1}]: ${htmlToMarkdown(html, report).replaceAll('\n', '\n    ')}`)
    .join('');
}

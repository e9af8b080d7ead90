// Jekyll renders with kramdown. These steps rewrite what kramdown reads otherwise than CommonMark does.
import { applyEdits, type Edit } from '../content/edits';
import { findElements } from '../content/html-elements';
import { maskCharacter, maskCode, replaceOutsideCode } from '../content/markdown-code';

const blockTag = /^(blockquote|center|details|div|dl|figure|h[1-6r]|iframe|[ou]l|p|section|table|video)$/;
const inlineTagOnItsLine =
  /^( {0,3}<\/?(?:a|b|br|em|font|i|img|small|span|strong|su[bp]|u)\b[^<>\n]*>)[ \t]*\n[ \t]*(?=(\S.{0,3}))/gim;
const targetWithSpaces =
  /\]\(([^\s()<>"'][^\n()<>"']{0,999}?)((?: {1,9}"[^"\n]*"| {1,9}'[^'\n]*')? {0,9}\))/g;
const abbreviation = /^\*\[[^\]\n]{1,99}\]:.*$/gm;
const extensionTag = /\{::options\b[^{}\n]*\/\}|\{::nomarkdown[^{}\n]*\}|\{:\/nomarkdown\}/g;
const tableLines = /(?<=^|\n\n)(?: {0,3}(?:\||\+-).*(?:\n|$))+(?=\n|\{:|$)/g;
const tableWithoutEdges = /(?<=^|\n\n)(?:(?![\s<>#*+|-]|\d+\.)[^\n`|]* \| [^\n`]*(?:\n|$)){2,}(?=\n|$)/g;
/** kramdown takes lines right under a numbered item as a part of it, however little they are indented. */
const shallowItemBody =
  /^( {0,3}\d+\. +)((?! ).*\n)((?: {1,2}(?!\d+\.)\S.*(?:\n|$))(?: +(?!\d+\. )\S.*(?:\n|$))*)/gm;
const ruleLine = /^[\s|+:]*[-=][\s|+:=-]*$/;

/** In kramdown, a block of HTML ends with its end tag, and not at a blank line. Indentation inside it means nothing. */
function delimitHtmlBlocks(markdown: string): string {
  // Indented code is left unmasked, because that is what CommonMark would make of the indented tags.
  const prose = maskCode(markdown.replace(/^[ \t]+(?=<)/gm, (indent) => 'x'.repeat(indent.length)));
  const edits: Edit[] = [];
  const insertBlankLine = (at: number): void => {
    if (/^[ \t]*\n[ \t]*[^\s<]/.test(markdown.slice(at, at + 200)))
      edits.push({ start: at, end: at, text: '\n' });
  };
  let blockEnd = 0;
  for (const { name, attributes, start, end, open, close } of findElements(prose)) {
    const isOutermost = start >= blockEnd && (start === 0 || prose[start - 1] === '\n');
    if (!open || !blockTag.test(name) || !(isOutermost || start < blockEnd)) continue;
    if (close && /^(1|block|span)$/.test(attributes.get('markdown') ?? '') && !/^(h\d|p)$/.test(name))
      edits.push(...[open.end, close.start].map((at) => ({ start: at, end: at, text: '\n\n' })));
    if (!isOutermost) continue;
    blockEnd = end;
    for (const { 0: indent, index } of markdown.slice(start, end).matchAll(/(?<=\n)[ \t]+(?=<)/g)) {
      const at = start + index;
      if (prose[at] !== maskCharacter) edits.push({ start: at, end: at + indent.length, text: '' });
    }
    insertBlankLine(end);
  }
  return applyEdits(markdown, edits);
}

/** A line with only an inline tag begins a paragraph in kramdown, and a block of raw HTML in CommonMark. */
function joinToParagraph(_line: string, [, tag = '', next = '']: RegExpExecArray): string {
  return tag + (/^(#|[-*+>] |\d+\. |\||```|~~~)/.test(next) ? '\n\n' : ' ');
}

function splitCells(row: string): string[] {
  const escaped = row.trim().replace(/`[^`]+`/g, (code) => code.replace(/(?<!\\)\|/g, '\\|'));
  return escaped.replace(/^\||(?<!\\)\|$/g, '').split(/(?<!\\)\|/);
}

/** A table needs no header in kramdown, may have rules anywhere, and its rows need not be of one length. */
function rewriteTable(table: string): string {
  const lines = table.trimEnd().split('\n');
  const rows = lines.filter((line) => !ruleLine.test(line)).map(splitCells);
  const firstRow = lines.findIndex((line) => !ruleLine.test(line));
  if (firstRow === -1) return table;
  const rule = ruleLine.test(lines[firstRow + 1] ?? '') ? lines[firstRow + 1] : undefined;
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const alignments = splitCells((rule ?? (firstRow > 0 ? lines[0] : '') ?? '').replaceAll('+', '|'));
  const fill = (cells: readonly string[], blank: string): string[] =>
    Array.from({ length: width }, (_, at) => cells[at] ?? blank);
  const head = fill((rule ? rows.shift() : undefined) ?? [], ' ');
  const rules = fill(alignments, '').map((cell) => cell.trim().replace(/^(:?)[^:]*(:?)$/, '$1---$2'));
  return [head, rules, ...rows].map((cells) => `|${cells.join('|')}|\n`).join('');
}

function indentItemBody(_item: string, [, marker = '', line, body = '']: RegExpExecArray): string {
  const missing = Math.max(0, marker.length - body.search(/\S/));
  return marker + line + body.replace(/^(?= )/gm, ' '.repeat(missing));
}

export function fromKramdown(markdown: string): string {
  const escapeSpaces = (_link: string, [, url = '', ending]: RegExpExecArray): string =>
    `](${/[/.]/.test(url) ? url.replaceAll(' ', '%20') : url}${ending}`;
  let text = replaceOutsideCode(markdown, inlineTagOnItsLine, joinToParagraph);
  text = delimitHtmlBlocks(text);
  text = replaceOutsideCode(text, targetWithSpaces, escapeSpaces);
  text = replaceOutsideCode(text, abbreviation, () => '');
  text = replaceOutsideCode(text, extensionTag, () => '');
  text = replaceOutsideCode(text, shallowItemBody, indentItemBody);
  text = replaceOutsideCode(text, /(?<!\\)\\\\(?=\n\S)/g, () => '\\');
  text = replaceOutsideCode(text, tableWithoutEdges, rewriteTable);
  return replaceOutsideCode(text, tableLines, rewriteTable);
}

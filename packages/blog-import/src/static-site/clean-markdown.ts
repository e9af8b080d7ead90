import { toHeadingAnchor } from '@postern/markdown/heading-anchor';
import { addAnchors, toAnchor } from '../content/anchors';
import { createNextFinder } from '../content/find-next';
import { maskCode, replaceEnclosed, replaceOutsideCode } from '../content/markdown-code';
import { removeUnseenHtml } from '../content/unseen-html';
import { quoteForReport, type Report } from '../lines';
import { cleanHtml } from './clean-html';

const blockStart = /(?<=(?:^|\n)[ \t>]{0,20}(?:<[^<>\n]{1,200}>[ \t]?){0,9})/y;
const tableOfContents = /^[ \t]*(?:[*-]|1\.)[^\n]{0,99}\n[ \t]*\{:toc\}[ \t]*$/gm;
const attributeList = /(?<=^|[\])*_`])\{:[ \t]*(?:[.#][\w-]|[\w-]+=|no_toc)[^{}\n]{0,200}\}/gm;
/** Hugo, kramdown and Pandoc each let a heading end with attributes, and kramdown also takes them on the next line. */
const headingWithAttributes =
  /^(#{1,6} +)(\S.{0,299}?)(?: #+)?(?: {1,99}\{:?[ \t]*((?:[.#][\w-]|\w+=)[^{}\n]{0,200})\}|\n\{:[ \t]*(#[^{}\n]{1,200})\})[ \t]*$/gm;
const underlinedHeadingId = /\{#([^\s{}]{1,200})\}(?=[ \t]*\n[=-]+[ \t]*$)/gm;
/** A link definition that leads nowhere is the usual way to write a comment in Markdown. */
const definitionComment = /^\[[^\]\n]{1,99}\]: *(?:#|<>) +["'(].*$/gm;
const footnote = /^\[\^([^\s\]]{1,100})\]:.*(?:\n+(?: {4}|\t).*|\n(?!\[\^|#|[-*] |```)\S.*)*/gm;
/** kramdown gives a block the attributes on the line before or after it. */
const hiddenBlock =
  /(?<=^|\n\n)(?:.+\n){0,200}?\{:[^{}\n]{0,999}(?:\bhidden=|display\s*:\s*none|visibility\s*:\s*hidden)[^{}\n]{0,999}\}(?:\n.+)*/g;
const alert = /(?<=^> ?)\[!(?:note|tip|important|warning|caution)\](?=[ \t]*$)/gim;
const definition = /(?<=\S\n\n?): .{1,999}/g;

function findId(attributes: string): string | undefined {
  const [, afterHash, named] = /(?:^|[\s:])(?:#([^\s{}]+)|id="([^"]+)")/.exec(attributes) ?? [];
  return afterHash ?? named;
}

function keepHeadingId(_heading: string, [, marks = '', words = '', ...attributes]: RegExpExecArray): string {
  const id = findId(attributes.join(''));
  return marks + (id && id !== toHeadingAnchor(words) ? toAnchor(id) : '') + words;
}

function keepId(attributes: string): string {
  const id = findId(attributes);
  return id ? toAnchor(id) : '';
}

/** Turns an alert marker such as `[!NOTE]` into `**Note:**`. */
function alertToLabel(marker: string): string {
  return `**${marker.charAt(2).toUpperCase()}${marker.slice(3, -1).toLowerCase()}:**`;
}

export function removeComments(markdown: string, report: Report): string {
  function removeComment(piece: string): string {
    const isExcerptMarker = /^<!--\s*more\s*-->$/i.test(piece);
    if (!isExcerptMarker) {
      report(`A comment, which readers did not see, stays out: ${quoteForReport(piece)}`, piece);
    }
    return '';
  }

  const findBlankLine = createNextFinder(markdown, /\n[ \t]*\n/g);
  let text = replaceEnclosed(markdown, [/<!--/g, /-->/g], (piece, { start, end }) => {
    // Only a comment that begins a block runs past a blank line. Any other `<!--` is prose, which readers saw.
    blockStart.lastIndex = start;
    const isComment = (findBlankLine(start)?.start ?? end) >= end || blockStart.test(markdown);
    return isComment ? removeComment(piece) : undefined;
  });
  text = replaceEnclosed(text, [/\{::comment\}/g, /\{:\/(?:comment)?\}/g], removeComment);
  return replaceOutsideCode(text, definitionComment, removeComment);
}

/** Removes markup that the old blog hid from its readers, and that this site would show as text. */
export function cleanMarkdown(markdown: string, report: Report): string {
  const references = new Set(
    markdown.toLowerCase().match(/(?<!^)\[\^[^\s\]]{1,100}\]|^\[\^[^\s\]]{1,100}\](?!:)/gm),
  );

  function removeHiddenBlock(piece: string): string {
    report(`What readers did not see stays out: ${quoteForReport(piece)}`, piece);
    return '';
  }

  function removeUnusedFootnote(piece: string, [, label = '']: RegExpExecArray): string {
    if (references.has(`[^${label}]`.toLowerCase())) return piece;
    report(`A footnote that nothing refers to stays out: ${quoteForReport(piece)}`, piece);
    return '';
  }

  function reportDefinition(piece: string): string {
    report(`A definition list shows as plain text: ${quoteForReport(piece)}`, piece);
    return piece;
  }

  let text = removeComments(markdown, report);
  if (text.includes('\n{:')) text = replaceOutsideCode(text, hiddenBlock, removeHiddenBlock);
  text = replaceOutsideCode(text, footnote, removeUnusedFootnote);
  text = replaceOutsideCode(text, tableOfContents, () => '');
  text = replaceOutsideCode(text, headingWithAttributes, keepHeadingId);
  text = replaceOutsideCode(text, underlinedHeadingId, (_piece, [, id = '']) => toAnchor(id));
  text = replaceOutsideCode(text, attributeList, keepId);
  text = replaceOutsideCode(text, alert, alertToLabel);
  text = replaceOutsideCode(text, definition, reportDefinition);
  return cleanHtml(addAnchors(removeUnseenHtml(text, maskCode, report), maskCode));
}

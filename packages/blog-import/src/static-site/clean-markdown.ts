import { quoted } from '../lines';
import { outsideCode } from '../content/markdown-code';

type Report = (message: string, piece: string) => void;

// Only a comment that begins a block runs past a blank line. Any other `<!--` is prose, which readers saw.
const comment =
  /<!--(?:(?<=(?:^|\n)[ \t>]{0,20}(?:<[^<>\n]{1,200}>[ \t]?){0,9}<!--)[^]{0,20000}?|(?:(?!\n[ \t]*\n)[^]){0,20000}?)-->|\{::comment\}[^]{0,20000}?\{:\/(?:comment)?\}/g;
const tableOfContents = /^[ \t]*(?:[*-]|1\.)[^\n]{0,99}\n[ \t]*\{:toc\}[ \t]*$/gm;
const attributeList = /(?<=^|[\])*_`])\{:[ \t]*(?:[.#][\w-]|[\w-]+=|no_toc)[^{}\n]{0,200}\}/gm;
const headingId = /(?<=^#{1,6} [^\n]{1,300}) \{#[\w-]+\}(?=[ \t]*$)/gm;
const alert = /(?<=^> ?)\[!(?:note|tip|important|warning|caution)\](?=[ \t]*$)/gim;
const definition = /(?<=\S\n\n?): .{1,999}/g;
const styledTag =
  /<(?:a|img|p|div|span|figure|figcaption|table|details|summary|blockquote|h[1-6])\s(?:[^<>"']|"[^"<]*"|'[^'<]*')*>/gi;
const attribute = /\s+([\w-]+)\s*=\s*("[^"]*"|'[^']*'|[^\s"'>]+)/g;
const styling =
  /^(class|style|id|target|rel|align|border|loading|decoding|srcset|sizes|markdown|data-[\w-]+)$/i;

/** A tag with a handler or a script in it is a quoted exploit, and stays as it is. */
function withoutStyling(tag: string): string {
  if (/\son\w+\s*=|script:|expression\(/i.test(tag)) return tag;
  return tag.replace(attribute, (whole, name: string, value: string) =>
    styling.test(name) || (/^(width|height)$/i.test(name) && !/^["']?\d+["']?$/.test(value)) ? '' : whole,
  );
}

/** Takes out what the old blog's readers never saw, and what here would show as text. */
export function tidy(markdown: string, report: Report): string {
  const steps: [RegExp, (piece: string) => string][] = [
    [
      comment,
      (piece) => {
        if (!/^<!--\s*more\s*-->$/i.test(piece))
          report(`A comment, which readers did not see, stays out: ${quoted(piece)}`, piece);
        return '';
      },
    ],
    [tableOfContents, () => ''],
    [attributeList, () => ''],
    [
      headingId,
      (piece) => {
        report(`The heading's own anchor${piece} is replaced by one made from its words.`, piece);
        return '';
      },
    ],
    [alert, (piece) => `**${piece.charAt(2).toUpperCase()}${piece.slice(3, -1).toLowerCase()}:**`],
    [
      definition,
      (piece) => {
        report(`A definition list shows as plain text: ${quoted(piece)}`, piece);
        return piece;
      },
    ],
    [styledTag, withoutStyling],
  ];
  return steps.reduce((text, [pattern, replace]) => outsideCode(text, pattern, replace), markdown);
}

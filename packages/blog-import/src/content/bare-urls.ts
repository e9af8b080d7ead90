import { replaceOutsideCode } from './markdown-code';

const bareUrl = /https?:\/\/[^\s<>`]*[^\s<>`?!.,:;*_~'"]/;
/** A URL stays as it is inside these: an HTML block, a link definition, a link, and an HTML or template tag. */
const markup = [
  /^[ \t]*<\/?[a-z][\w-]*[\s>].*(?:\n[ \t]*\S.*)*/,
  /^[ \t>]*\[[^\]\n]{1,999}\]:\s*\S+/,
  /\]\([^()]{0,2000}|\[[^[\]]{0,999}(?=\][([])/,
  /<a\s[^]{0,2000}?<\/a>|<[^<>\n]{1,2000}>|\{\{.{0,999}?\}\}/,
];
const markupOrUrl = new RegExp(
  [...markup.map(({ source }) => source), `(?<=^|[\\s(*_~])${bareUrl.source}`].join('|'),
  'gm',
);

/** Puts angle brackets around each URL in prose. Hugo and Ghost link a bare URL, but CommonMark does not. */
export function linkBareUrls(markdown: string): string {
  return replaceOutsideCode(markdown, markupOrUrl, (piece) => {
    if (!piece.startsWith('http')) return piece;
    const endsWithOuterParenthesis = piece.endsWith(')') && piece.split(')').length > piece.split('(').length;
    return endsWithOuterParenthesis ? `<${piece.slice(0, -1)}>)` : `<${piece}>`;
  });
}

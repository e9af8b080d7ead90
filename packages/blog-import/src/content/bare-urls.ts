import { outsideCode } from './markdown-code';

const bareUrl = /https?:\/\/[^\s<>`]*[^\s<>`?!.,:;*_~'"]/;
/** Where a URL is already a link, or would not become one. */
const markup = [
  /^[ \t]*<\/?[a-z][\w-]*[\s>].*(?:\n.*\S.*)*/,
  /^[ \t>]*\[[^\]\n]{1,999}\]:\s*\S+/,
  /\]\([^()]{0,2000}|\[[^[\]]{0,999}(?=\][([])/,
  /<a\s[^]{0,2000}?<\/a>|<[^<>\n]{1,2000}>|\{\{.{0,999}?\}\}/,
];
const markupOrUrl = new RegExp(
  [...markup.map(({ source }) => source), `(?<=^|[\\s(*_~])${bareUrl.source}`].join('|'),
  'gm',
);

/** For a blog that made a link of every URL in its prose. CommonMark needs angle brackets for that. */
export function withUrlsLinked(markdown: string): string {
  return outsideCode(markdown, markupOrUrl, (piece) => {
    if (!piece.startsWith('http')) return piece;
    const closesProse = piece.endsWith(')') && piece.split(')').length > piece.split('(').length;
    return closesProse ? `<${piece.slice(0, -1)}>)` : `<${piece}>`;
  });
}

// The safety net of an import. It looks at a post as this site renders it, whatever the steps before it did.
import type { PostNode } from '@postern/contracts/post-body';
import { percentDecode } from '@postern/contracts/site-paths';
import { renderMarkdown } from '@postern/markdown/render';
import { maxSearches, quoteForReport, type Report } from '../lines';
import type { Remark } from '../source';
import { maskMarkdownCode } from './markdown-code';

const leftovers = new RegExp(
  [
    /<\/?[a-z][\w:-]*(?:[\s/][^<>]{0,300})?>|<!--/,
    /\{\{(?:[<%]|\s*(?:site|page)\.)[^{}]{1,300}\}\}|\{%[^{}]{1,300}%\}|\{(?::[ .#:/]|#)[^{}\n]{0,200}\}/,
    /\[\/[a-z][\w-]*\]|\[[a-z][\w-]*\s+\w+=[^[\]]{1,300}\]|\[\[[a-z][^[\]\n]{1,200}\]\]/,
    /\[[^[\]\n]{0,200}\]\([^\n]{0,300}?\)|(?<![\w\]])\[[^[\]\n]{1,200}\]\[[^[\]\n]{0,99}\]|\[\^[\w-]{1,100}\](?![*+{])/,
    /(?<![\w*])\*\*[^\n*]{1,200}\*\*|~~[^\n~]{1,200}~~|```|&(?:[a-z]{2,8}|#\d{2,5});/,
    /\[(?:toc|latexpage|gallery|contact-form-?\d?)\]|\$\$[^$\n]{1,300}\$\$|(?<![\w=])==\w[^=\n]{0,200}==(?![\w=])|%% [^%\n]{1,300} %%/,
    /^#{1,6} .{1,99}|^#{2,6}\w.{0,99}|^\|.{0,300}\|[ \t]*$|^(?::::|!!! ).{0,99}/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gim',
);

interface Findings {
  readonly texts: string[];
  readonly ids: Set<string>;
  readonly anchors: string[];
  readonly images: string[];
}

function collect(node: PostNode, found: Findings): void {
  if (typeof node === 'string') return void found.texts.push(node);
  const [tag, { id, href, src }, ...children] = node;
  if (id) found.ids.add(id);
  if (href?.startsWith('#')) found.anchors.push(href.slice(1));
  if (src && !/^\/(media|files)\//.test(src)) found.images.push(percentDecode(src));
  // A script or a comment that is shown as text is in a `pre` too, and is found in the Markdown instead.
  if (!['code', 'kbd', 'pre', 'samp'].includes(tag)) for (const child of children) collect(child, found);
}

/** The author meant readers to see a piece that they escaped. */
function wasEscaped(piece: string, source: string): boolean {
  if (/^\{[{%]/.test(piece)) return /\{%-?\s*raw\b|\{\{[<%]\/\*/.test(source);
  const opening = /^.[\w/]*/.exec(piece)?.[0] ?? '';
  const asEntity = opening.replace('&', '&amp;').replace('<', '&lt;');
  return source.includes(`\\${opening}`) || (asEntity !== opening && source.includes(asEntity));
}

/**
 * Reports what a reader would take for damage, unless a remark names it already.
 * @param source the post's text in the old blog
 */
export function reportDamage(
  markdown: string,
  source: string,
  remarks: readonly Remark[],
  report: Report,
): void {
  const found: Findings = {
    texts: [],
    ids: new Set(['', 'top', 'main', 'contents']),
    anchors: [],
    images: [],
  };
  for (const node of renderMarkdown(markdown, () => undefined).nodes) collect(node, found);
  const earlier = remarks.map(({ message }) => message).join('\n');
  const isNew = (piece: string): boolean => !earlier.includes(quoteForReport(piece));

  const scripts =
    maskMarkdownCode(markdown).match(/^ {0,3}<(?:script|textarea)\b[^<>]*>(?!.*<\/\w+>)/gim) ?? [];
  const pieces = [...found.texts.flatMap((text) => text.match(leftovers) ?? []), ...scripts];
  for (const piece of pieces.slice(0, maxSearches)) {
    if (isNew(piece) && !wasEscaped(piece, source)) report(`${quoteForReport(piece)} shows as text.`, piece);
  }
  for (const anchor of found.anchors) {
    const id = percentDecode(anchor);
    if (!found.ids.has(anchor) && !found.ids.has(id))
      report(`The link to #${quoteForReport(id)} leads to no part of the post.`, `#${id}`);
  }
  for (const image of found.images.slice(0, maxSearches)) {
    if (isNew(image) && isNew(encodeURI(image)))
      report(`The image ${quoteForReport(image)} is missing.`, image);
  }
}

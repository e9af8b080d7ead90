import TurndownService from 'turndown';
import { toHeadingAnchor } from '@postern/markdown/heading-anchor';
import { Unreadable } from '../limits';
import { codeAsHtml, destination, escapeText, fenced } from './markdown-code';

/** The little of the DOM that the rules use. This package compiles without the browser's types. */
interface HtmlNode {
  readonly nodeName: string;
  readonly textContent: string;
  readonly outerHTML: string;
  readonly parentNode: HtmlNode | null;
  readonly previousSibling: HtmlNode | null;
  readonly nextSibling: HtmlNode | null;
  readonly childNodes: ArrayLike<HtmlNode>;
  readonly ownerDocument: { getElementById(id: string): HtmlNode | null | undefined };
  getAttribute(name: string): string | null;
  querySelector(selector: string): HtmlNode | null | undefined;
}

const knownTags = new Set(
  `a abbr address article aside audio b big blockquote br caption center cite code col colgroup dd del details div dl dt
  em figcaption figure font footer h1 h2 h3 h4 h5 h6 header hr i iframe img ins kbd li main mark nav ol p picture pre q s
  samp section small source span strike strong sub summary sup table tbody td tfoot th thead time tr tt u ul var video
  wbr`.split(/\s+/),
);

const service = new TurndownService({
  headingStyle: 'atx',
  bulletListMarker: '-',
  emDelimiter: '*',
  hr: '---',
});
service.escape = escapeText;

function rule(tags: string, replace: (content: string, node: HtmlNode) => string): void {
  const names = tags.toUpperCase().split(' ');
  service.addRule(tags, {
    filter: (node: unknown) => names.includes((node as HtmlNode).nodeName),
    replacement: (content: string, node: unknown) => replace(content, node as HtmlNode),
  });
}

const block = (text: string): string => `\n\n${text}\n\n`;

function codeOf(node: HtmlNode): string {
  if (node.nodeName === '#text') return node.textContent;
  if (node.nodeName === 'BR') return '\n';
  return Array.from(node.childNodes, codeOf).join('');
}

function languageOf(pre: HtmlNode): string {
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

/** A Markdown table has one line for each row, so one that holds blocks of code is laid out as blocks. */
function isInPlainTable(node: HtmlNode | null): boolean {
  if (!node) return false;
  return node.nodeName === 'TABLE' ? !node.querySelector('pre, table') : isInPlainTable(node.parentNode);
}

/** A heading's anchor is made from its words here, so a link to it follows. */
function targetOf(link: HtmlNode): string | null {
  const href = link.getAttribute('href');
  const target = href?.startsWith('#') ? link.ownerDocument.getElementById(href.slice(1)) : undefined;
  return target && /^H\d$/.test(target.nodeName) ? `#${toHeadingAnchor(target.textContent.trim())}` : href;
}

rule('pre', (_content, node) => block(fenced(codeOf(node), languageOf(node))));
rule('code tt samp', (_content, node) => {
  const code = codeOf(node);
  if (code.trim().includes('\n')) return block(fenced(code, languageOf(node)));
  const ticks = '`'.repeat(
    (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0) + 1,
  );
  const space = ticks.length > 1 ? ' ' : '';
  return `${ticks}${space}${code.trim()}${space}${ticks}`;
});
rule('strong b em i', (content, { nodeName, textContent, previousSibling, nextSibling }) => {
  const [tag, mark] = /^(STRONG|B)$/.test(nodeName) ? ['strong', '**'] : ['em', '*'];
  const edges = [
    (previousSibling?.textContent.at(-1) ?? ' ') + textContent.charAt(0),
    (nextSibling?.textContent.at(0) ?? ' ') + (textContent.at(-1) ?? ''),
  ];
  // Asterisks between a letter outside and a punctuation mark inside would show as they are.
  if (edges.some((edge) => /^[\p{L}\p{N}][\p{P}\p{S}]$/u.test(edge))) return `<${tag}>${content}</${tag}>`;
  return content.trim() && mark + content + mark;
});
rule('del s strike', (content) => `~~${content}~~`);
rule(
  'sub sup kbd mark',
  (content, { nodeName }) => `<${nodeName.toLowerCase()}>${content}</${nodeName.toLowerCase()}>`,
);
service.addRule('footnote', {
  filter: (node: unknown) =>
    (node as HtmlNode).nodeName === 'SUP' && /^\d+$/.test((node as HtmlNode).getAttribute('data-fn') ?? ''),
  replacement: (_content: string, node: unknown) => `[^${(node as HtmlNode).getAttribute('data-fn')}]`,
});
rule('summary caption details', block);
rule('a', (content, node) => {
  const href = targetOf(node);
  const label = content.trim().replace(/\s*\n\s*/g, ' ');
  if (!href || node.querySelector('pre')) return content;
  return label === '' && href.startsWith('#') ? '' : `[${label || escapeText(href)}](${destination(href)})`;
});
rule('img', (_content, node) => {
  const source = node.getAttribute('data-src') ?? node.getAttribute('src');
  const alt = escapeText((node.getAttribute('alt') ?? '').replace(/\s+/g, ' '));
  return source ? `![${alt}](${destination(source)})` : escapeText(node.outerHTML);
});
rule('iframe video audio', (content, node) => {
  const source = node.getAttribute('src') ?? node.querySelector('source')?.getAttribute('src');
  if (!source) return block(fenced(node.outerHTML, 'html'));
  return block(`[${escapeText(source)}](${destination(source)}) ${content}`.trim());
});
rule('th td', (content, node) => {
  if (!isInPlainTable(node)) return block(content);
  const span = Math.min(Math.max(Number(node.getAttribute('colspan')) || 1, 1), 50);
  return ` ${content
    .trim()
    .replace(/ *\n\s*/g, '<br>')
    .replaceAll('|', '\\|')} ${'|'.repeat(span)}`;
});
rule('tr', (content, node) => (isInPlainTable(node) ? `\n|${content}\n` : content));
rule('thead tbody tfoot', (content) => content);
rule('table', (content, node) => {
  if (!isInPlainTable(node)) return block(content);
  const lines = content.split('\n').filter((line) => line.trim() !== '');
  const rows = lines.filter((line) => line.startsWith('|'));
  const caption = lines.filter((line) => !line.startsWith('|')).join('\n');
  const width = (row: string): number => row.split(/(?<!\\)\|/).length - 2;
  // Cells past the width of the first row would not be shown.
  const columns = rows.reduce((most, row) => Math.max(most, width(row)), 1);
  const [head = '|', ...body] = rows;
  const table = [head + ' |'.repeat(columns - width(head)), `|${' --- |'.repeat(columns)}`, ...body];
  return block(`${caption}\n\n${table.join('\n')}`.trim());
});

/** A parser would swallow a script, an unknown tag or a handler. In a post about exploits they are the point. */
function withMarkupShown(html: string): string {
  const pieces =
    /<!--.*?(?:-->|$)|<pre[\s>]|<\/pre>|<code[\s>]|<\/code>|<(script|style)[\s>].*?(?:<\/\1>|$)|<(?:\/?([a-z][^\s/<>]*)([^<>]*)>|[a-z!?/])/gis;
  let codeDepth = 0;
  let isEscaped = false;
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
        if (codeDepth === 0) isEscaped = /^<pre class="wp-block-/.test(html.slice(at, at + 30));
        codeDepth = Math.max(0, codeDepth + (piece[1] === '/' ? -1 : 1));
        return piece;
      }
      if (codeDepth === 0 && piece.startsWith('<!--') && piece.endsWith('-->')) return piece;
      if (codeDepth === 0 && script) return codeAsHtml(piece, 'html');
      const hasHandler = /[\s/"']on\w+\s*=/i.test(attributes?.replace(/"[^"]*"/g, '""') ?? '');
      // In code that no block editor has escaped, only a highlighter's wrappers and emphasis are markup.
      const isMarkup =
        codeDepth > 0 && !isEscaped
          ? /^(span|br|code|pre|strong|em|mark)$/i.test(name ?? '')
          : knownTags.has(name?.toLowerCase() ?? '');
      return isMarkup && !hasHandler ? piece : piece.replaceAll('<', '&lt;');
    },
  );
}

export function htmlToMarkdown(html: string): string {
  try {
    return service.turndown(withMarkupShown(html));
  } catch (error) {
    if (String(error).startsWith('RangeError'))
      throw new Unreadable('The HTML is nested too deeply. Close its tags.');
    throw error;
  }
}

import { applyEdits, endOf, type Edit } from '../content/edits';
import { htmlToMarkdown } from '../content/html-to-markdown';
import { decodeEntities, maskCharacter, maskHtmlCode, toHtmlCodeBlock } from '../content/markdown-code';
import { quoteForReport, type Report } from '../lines';

const codeShortcode =
  /(?<!\[)\[(code|sourcecode|source|bash|cpp|css|html|java|javascript|js|php|powershell|python|ruby|shell|sql|xml)(\s[^[\]]*)?\]/gi;
const blockTag =
  /^<\/?(address|blockquote|caption|d[dlt]|details|div|fig\w+|h[1-6r]|li|[ou]l|p|pre|section|summary|table|t[dhr]|tbody|tfoot|thead|br)\b/i;

/** The visual editor can put a code shortcode in a `<pre>`, and then escapes its code a second time. */
function unwrapCodeShortcodes(html: string): string {
  const wrapped = new RegExp(
    `<pre[^<>]*>\\s*(${codeShortcode.source}(?:(?!</?pre\\b)[^])*?\\[/\\2\\])\\s*</pre>`,
    'gi',
  );
  return html.replace(wrapped, (_block, shortcode: string) =>
    decodeEntities(shortcode.replace(/<br ?\/?>\n?/gi, '\n')),
  );
}

function convertCodeShortcodes(html: string): string {
  const prose = maskHtmlCode(html);
  const neverClosed = new Set<string>();
  const edits: Edit[] = [];
  for (const { 0: tag, 1: name = '', 2: attributes = '', index } of html.matchAll(codeShortcode)) {
    if (index < endOf(edits) || prose[index] === maskCharacter || neverClosed.has(name)) continue;
    const end = html.indexOf(`[/${name}]`, index);
    if (end === -1) {
      neverClosed.add(name);
      continue;
    }
    const language =
      /lang(?:uage)?=(?:&quot;|["'])?([\w+#-]+)/.exec(attributes)?.[1] ??
      (/code|source/i.test(name) ? '' : name);
    // The visual editor stores the code escaped, and the text editor as it was typed.
    const code = html.slice(index + tag.length, end);
    const text = toHtmlCodeBlock(code.includes('<') ? code : decodeEntities(code), language);
    edits.push({ start: index, end: end + name.length + 3, text });
  }
  return applyEdits(html, edits);
}

/** Copies a code block's language from the block editor's comment to the `<pre>` that follows it. */
function copyBlockLanguages(html: string): string {
  return html.replace(/<!-- wp:([\w/-]+) \{[^<>]*-->\s*<pre/g, (opening, name: string) => {
    const language = name.includes('code') && /"language":"([\w+#-]+)"/.exec(opening)?.[1];
    return language ? `${opening} data-lang="${language}"` : opening;
  });
}

function replaceInProse(html: string, pattern: RegExp, replace: (match: RegExpExecArray) => string): string {
  const edits = [...maskHtmlCode(html).matchAll(pattern)]
    .filter(([found]) => !found.includes(maskCharacter))
    .map((match) => ({ start: match.index, end: match.index + match[0].length, text: replace(match) }));
  return applyEdits(html, edits);
}

/** WordPress embeds a URL that has a line to itself. */
function linkEmbeds(html: string): string {
  return replaceInProse(html, /^https?:\/\/[^\s<>"[\]]+$/gm, ([url]) => `<a href="${url}">${url}</a>`);
}

/** The classic editor stores a blank line for a paragraph and a line end for a break. */
function addParagraphTags(html: string): string {
  const hasBlocks = html.includes('<!-- wp:');
  return `<p>${replaceInProse(html, /<[a-z][^<>]*>|\n\s*/gi, ({ 0: found, index }) => {
    if (found.startsWith('<')) return found;
    const before = /<[^<>]*>\s*$/.exec(html.slice(Math.max(0, index - 200), index))?.[0] ?? '';
    if (blockTag.test(html.slice(index + found.length, index + found.length + 20))) return '\n';
    if (found.includes('\n', 1)) return blockTag.test(before) && !/^<br/i.test(before) ? '\n' : '<p>';
    return hasBlocks || blockTag.test(before) ? '\n' : '<br>';
  })}`;
}

export function convertWordPressContent(stored: string, report: Report): string {
  const html = convertCodeShortcodes(unwrapCodeShortcodes(copyBlockLanguages(stored)));
  const closedShortcodes = new Set(html.match(/(?<=\[\/)[\w-]+(?=\])/g));
  const shortcode =
    /\[embed[^[\]]*\]([^[\]<"]*)\[\/embed\]|\[(\[[^[\]]*\])\]|\[(\/?)([a-z][\w-]*)(\s[^[\]]*)?\]/gi;
  let captionAttribute = '';
  const translated = replaceInProse(
    html,
    shortcode,
    ([tag, url, escaped, slash, name = '', attributes = '']) => {
      if (url) return `<a href="${url.trim()}">${url.trim()}</a>`;
      if (escaped)
        return closedShortcodes.size > 0 || escaped.includes('=') || escaped === '[gallery]' ? escaped : tag;
      if (name === 'caption' || name === 'wp_caption') {
        if (slash) return `${captionAttribute}</figure>`;
        captionAttribute = /\scaption="([^"]*)"/.exec(attributes)?.[1] ?? '';
        return '<figure>';
      }
      if (name === 'video' || name === 'audio') {
        const file = /\b(?:src|mp[34]|m4[av]|webm|og[gv]|wav)="([^"]+)"/.exec(attributes)?.[1];
        if (file || slash) return file ? `<${name} src="${file}"></${name}>` : '';
      }
      // Only a likely shortcode is reported, because prose also has brackets, as in [sic].
      if (!slash && (attributes.includes('=') || closedShortcodes.has(name) || name === 'gallery'))
        report(`${quoteForReport(tag)} cannot be translated and stays as text.`, tag);
      return tag;
    },
  );
  for (const [block] of stored.matchAll(/<!-- wp:[\w/-]+ (?:\{[^<>]*\} )?\/-->/g))
    report(`The block ${quoteForReport(block)} has no text in the export and stays out.`, block);
  const captioned = translated.replace(/<figure>\s*(?:<a\s[^<>]*>\s*)?<img\s[^<>]*>(?:\s*<\/a>)?/g, '$&<p>');
  return htmlToMarkdown(addParagraphTags(linkEmbeds(captioned)), report);
}

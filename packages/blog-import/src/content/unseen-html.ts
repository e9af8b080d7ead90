import { quoteForReport, type Report } from '../lines';
import { applyEdits, type Edit, type Span } from './edits';
import { findElements, isExploit, type Element } from './html-elements';
import { escapeHtml, maskCharacter } from './markdown-code';

/** These scripts draw an embed. Any other stays, because the post may be quoting it. */
const embedScript =
  /<script\b[^<>]{0,300}?\ssrc=["']((?:https?:)?\/\/(?:www\.)?(gist\.github\.com|asciinema\.org|platform\.(?:twitter|x)\.com|embed\.bsky\.app|instagram\.com|speakerdeck\.com|[\w.]+\.codepen\.io)\/[^"'<>]*)["'][^<>]*>\s*<\/script>/gi;

function isHidden({ name, attributes }: Element): boolean {
  return (
    ['noscript', 'template'].includes(name) ||
    attributes.has('hidden') ||
    /(^|;)\s*(display\s*:\s*none|visibility\s*:\s*hidden)/i.test(attributes.get('style') ?? '')
  );
}

/** HTML lets these elements go without an end tag. The next block ends them. */
function findImpliedEnd({ name, end }: Element, text: string): Span | undefined {
  if (!/^(p|li|d[dt]|t[dhr])$/.test(name)) return undefined;
  const length = text
    .slice(end)
    .search(/<\/?(p|li|d[dtl]|t[dhr]|div|h\d|[ou]l|table|pre|blockquote)[\s>]|$/i);
  return { start: end + length, end: end + length };
}

function* replaceEmbedScripts(text: string, mask: (text: string) => string): Generator<Edit> {
  let prose: string | undefined;
  for (const { 0: script, 1: url = '', 2: host = '', index: start } of text.matchAll(embedScript)) {
    prose ??= mask(text.replace(/<(?=script)/gi, 'x'));
    if (prose[start] === maskCharacter) continue;
    // A gist and a recording are the script alone. The other embeds come with their text.
    const page = escapeHtml(url.replace(/\.js(?:\?.*|$)/s, ''));
    const link = /gist|asciinema/i.test(host) ? `<a href="${page}">${page}</a>` : '';
    yield { start, end: start + script.length, text: link };
  }
}

/**
 * Removes the HTML whose text a browser did not show: hidden elements, styles, drawings and the scripts of embeds.
 * @param mask masks the code in the text
 */
export function removeUnseenHtml(text: string, mask: (text: string) => string, report: Report): string {
  if (!text.includes('<')) return text;
  const edits = [...replaceEmbedScripts(text, mask)];
  let removedUpTo = 0;
  for (const element of findElements(mask(text))) {
    const { name, start, open } = element;
    if (start < removedUpTo || !open || isExploit(element)) continue;
    if (name !== 'style' && name !== 'svg' && !isHidden(element)) continue;
    const close = element.close ?? findImpliedEnd(element, text);
    if (!close) continue;
    const { end } = close;
    const inside = text.slice(open.end, close.start);
    if (name === 'svg' && /<script|\son\w+\s*=/i.test(inside)) continue;
    edits.push({ start, end, text: '' });
    removedUpTo = end;
    const words = inside.replace(/<[^<>]*>/g, '').trim();
    const tag = text.slice(start, open.end);
    if (name === 'svg') report('A drawing in SVG stays out. Add it as an image.', tag);
    else if (words) report(`What readers did not see stays out: ${quoteForReport(words)}`, tag);
  }
  return applyEdits(text, edits);
}

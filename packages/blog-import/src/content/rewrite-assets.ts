import { quoteForReport } from '../lines';
import type { AssetResult } from './asset-finder';
import { decodeEntities, escapeHtml, escapeLinkUrl, maskCode, unescapeMarkdown } from './markdown-code';

interface Span {
  readonly start: number;
  readonly end: number;
}

interface Edit extends Span {
  readonly text: string;
}

interface Link extends Span {
  readonly isImage: boolean;
  readonly label: Span;
  /** For a reference link, the URL's span is in the link's definition. */
  readonly url: Span;
}

const inlineTarget =
  /\(\s{0,99}(<[^<>\n]*>|(?:[^\s()\\]|\\.|\([^\s()]*\))*)(?:\s{1,99}(?:"(?:[^"\\]|\\.){0,999}"|'[^']{0,999}'|\([^()]*\)))?\s{0,99}\)/dy;
const referenceTarget = /\[([^[\]]{0,999})\]/y;
const definition = /^[ \t>]*\[([^[\]]{1,999})\]:[ \t]*\n?[ \t]*(<[^<>\n]*>|\S+)/dgm;
const imageTag = /(?<!\\)<img\s(?:[^<>"']|"[^"<]*"|'[^'<]*')*>/gi;

const normalizeLabel = (label: string): string => label.trim().replace(/\s+/g, ' ').toLowerCase();

function groupSpan(match: RegExpExecArray, group: number): Span {
  const [start, end] = match.indices?.[group] ?? [0, 0];
  return { start, end };
}

function* findLinks(prose: string): Generator<Link> {
  const definitions = new Map(
    [...prose.matchAll(definition)]
      .reverse()
      .map((match) => [normalizeLabel(match[1] ?? ''), groupSpan(match, 2)]),
  );
  const openBrackets: { start: number; isImage: boolean }[] = [];
  const marks = /\\.|!?\[|\]|\n[ \t]*\n/g;
  for (let mark = marks.exec(prose); mark; mark = marks.exec(prose)) {
    if (mark[0].startsWith('\n')) openBrackets.length = 0;
    if (mark[0] === '[' || mark[0] === '![')
      openBrackets.push({ start: mark.index, isImage: mark[0] === '![' });
    const opening = mark[0] === ']' ? openBrackets.pop() : undefined;
    if (!opening) continue;
    const label = { start: opening.start + (opening.isImage ? 2 : 1), end: mark.index };
    inlineTarget.lastIndex = referenceTarget.lastIndex = marks.lastIndex;
    const inline = inlineTarget.exec(prose);
    const reference = inline ? null : referenceTarget.exec(prose);
    const name = reference?.[1] || prose.slice(label.start, Math.min(label.end, label.start + 999));
    const url = inline ? groupSpan(inline, 1) : definitions.get(normalizeLabel(name));
    if (!url || (!inline && !opening.isImage)) continue;
    marks.lastIndex += (inline ?? reference)?.[0].length ?? 0;
    yield { ...opening, end: marks.lastIndex, label, url };
  }
}

function findAttribute(tag: string, name: string): (Span & { value: string }) | undefined {
  for (const match of tag.matchAll(/\s([\w-]+)\s*=\s*("[^"]*"|'[^']*'|[^\s>]+)/dg)) {
    if (match[1]?.toLowerCase() !== name) continue;
    return { ...groupSpan(match, 2), value: decodeEntities((match[2] ?? '').replace(/^["']|["']$/g, '')) };
  }
  return undefined;
}

function applyEdits(text: string, edits: Edit[]): string {
  let result = '';
  let copiedUpTo = 0;
  for (const edit of edits.sort((a, b) => a.start - b.start || a.end - b.end)) {
    if (edit.start < copiedUpTo) continue;
    result += text.slice(copiedUpTo, edit.start) + edit.text;
    copiedUpTo = edit.end;
  }
  return result + text.slice(copiedUpTo);
}

const uploadFolder = /\/(wp-content\/uploads|content\/(files|media))\//;

function isAttachment(url: string): boolean {
  const isOwn = !/^([a-z][\w+.-]*:|\/\/|#)/i.test(url) || uploadFolder.test(url);
  return isOwn && /\.(?!html?\b|php\b|md\b|xml\b)[a-z]\w{0,4}$/i.test(url.replace(/[?#].*/s, ''));
}

/**
 * Points local images at their stored copies and turns remote ones into links. Code stays as it is.
 * @param oldPath the post's old URL, against which relative links are resolved
 */
export async function rewriteAssets(
  markdown: string,
  find: (url: string) => Promise<AssetResult>,
  report: (message: string, url: string) => void,
  oldPath?: string,
): Promise<string> {
  if (!/!\[|\]\(|<img/i.test(markdown)) return markdown;
  const prose = maskCode(markdown);
  const edits: Edit[] = [];
  const results = new Map<string, AssetResult>();
  const textAt = ({ start, end }: Span): string => markdown.slice(start, end);

  async function resolveImage(url: string, isEmbedded: boolean): Promise<AssetResult> {
    const known = results.get(url);
    if (known) return known;
    const result = await find(url);
    if (!isEmbedded && 'problem' in result && result.isRemote) return result;
    results.set(url, result);
    if ('problem' in result)
      report(
        `The image ${quoteForReport(url)} ${result.problem}${result.isRemote ? ' It is now a link.' : ''}`,
        url,
      );
    return result;
  }

  const links = [...findLinks(prose)];
  for (const [at, link] of links.entries()) {
    const url = unescapeMarkdown(textAt(link.url).replace(/^<|>$/g, ''));
    if (url === '') continue;
    // A link to a picture is treated as an image, because a thumbnail often links to the full size.
    if (!link.isImage && !/\.(png|jpe?g|gif|webp|avif)$/i.test(url)) {
      if (isAttachment(url))
        report(`The file ${quoteForReport(url)} is not copied. Host it elsewhere and change the link.`, url);
      else if (oldPath && !/^([a-z][\w+.-]*:|[/#?{])/i.test(url)) {
        const { pathname, search, hash } = new URL(
          url.replaceAll('\\', '%5C'),
          `https://old.invalid${oldPath}`,
        );
        edits.push({ ...link.url, text: escapeLinkUrl(pathname + search + hash) });
      }
      continue;
    }
    const result = await resolveImage(url, link.isImage);
    if ('path' in result) edits.push({ ...link.url, text: result.path });
    if ('path' in result || !result.isRemote || !link.isImage) continue;
    const label = textAt(link.label).trim() || 'Image';
    const outer = links[at + 1];
    if (outer && outer.start < link.start) {
      // Links cannot be nested, so the link to the image goes after the link that contained it.
      edits.push({ start: link.start, end: link.end, text: label });
      edits.push({ start: outer.end, end: outer.end, text: ` ([image](${escapeLinkUrl(url)}))` });
    } else edits.push({ start: link.start, end: link.end, text: `[${label}](${escapeLinkUrl(url)})` });
  }

  for (const { 0: tag, index } of prose.matchAll(imageTag)) {
    const source = findAttribute(tag, 'src');
    // A tag with an event handler is a quoted exploit, not a picture.
    if (!source?.value || /\son\w+\s*=/i.test(tag)) continue;
    const result = await resolveImage(source.value, true);
    if ('path' in result)
      edits.push({ start: index + source.start, end: index + source.end, text: `"${result.path}"` });
    else if (result.isRemote) {
      // The link is written as HTML, because Markdown is not parsed inside an HTML block.
      const text = `<a href="${escapeHtml(source.value)}">${escapeHtml(findAttribute(tag, 'alt')?.value || 'Image')}</a>`;
      edits.push({ start: index, end: index + tag.length, text });
    }
  }
  return applyEdits(markdown, edits);
}

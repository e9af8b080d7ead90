import { quoteForReport, type Report } from '../lines';
import { onAnotherSite, type AssetKind, type AssetResult } from './asset-finder';
import { applyEdits, type Edit, type Span } from './edits';
import { findElements, isExploit, type Element } from './html-elements';
import { escapeHtml, escapeLinkUrl, maskCode, unescapeMarkdown } from './markdown-code';
import { findLinks } from './markdown-links';

interface Context {
  readonly find: (url: string, kind: AssetKind) => Promise<AssetResult>;
  readonly report: Report;
  readonly isDraft: boolean;
  /** Relative links are resolved against the post's old URL. */
  readonly oldPath?: string | undefined;
}

const picture = /\.(png|jpe?g|gif|webp|avif)$/i;
const video = /\.(mp4|m4v|mov|webm)$/i;
const toVideo = (path: string): string => `<video src="${path}" controls></video>`;
const withoutQuery = (url: string): string => url.replace(/[?#].*/s, '');

function isAttachment(url: string): boolean {
  if (/^(?!https?:)[a-z][\w+.-]*:/i.test(url)) return false;
  const path = withoutQuery(url).replace(/^(https?:)?\/\/[^/]*/i, '');
  return (
    /\.(?!html?$|php$|md$)([a-z]\w{0,5}|7z)$/i.test(path) &&
    !/(index|feed|rss|atom|sitemap)\.xml$/i.test(path)
  );
}

/** Finds the images and files of one post, and reports each problem once. */
class Resolver {
  private readonly reported = new Set<string>();

  constructor(private readonly context: Context) {}

  /** Stores an image or a video that is shown in the text. */
  async embed(url: string, isVideo: boolean): Promise<AssetResult> {
    const result = await this.find(url, isVideo);
    if ('problem' in result)
      this.report(url, isVideo ? 'video' : 'image', result, result.isRemote ? ' It is now a link.' : '');
    return result;
  }

  /** Gives a link's new URL, or undefined if it stays. A thumbnail often links to its picture, which is an image too. */
  async link(url: string): Promise<string | undefined> {
    const isPicture = picture.test(url);
    if (!isPicture && !isAttachment(url)) return this.toAbsolute(url);
    const result = await this.find(url, !isPicture);
    if ('path' in result) return result.path + (/#.*/.exec(url)?.[0] ?? '');
    if (isPicture ? !result.isRemote : result !== onAnotherSite)
      this.report(url, isPicture ? 'image' : 'file', result);
    return undefined;
  }

  private find(url: string, isFile: boolean): Promise<AssetResult> {
    const { find, isDraft } = this.context;
    return find(url, isFile ? (isDraft ? 'draft file' : 'file') : 'image');
  }

  private report(url: string, noun: string, result: AssetResult, ending = ''): void {
    if (this.reported.has(url) || 'path' in result) return;
    this.reported.add(url);
    this.context.report(`The ${noun} ${quoteForReport(url)} ${result.problem}${ending}`, url);
  }

  private toAbsolute(url: string): string | undefined {
    const { oldPath } = this.context;
    if (!oldPath || /^([a-z][\w+.-]*:|[/#?{])/i.test(url)) return undefined;
    const { pathname, search, hash } = new URL(url.replaceAll('\\', '%5C'), `https://old.invalid${oldPath}`);
    return pathname + search + hash;
  }
}

async function rewriteLinks(markdown: string, prose: string, resolver: Resolver): Promise<Edit[]> {
  const edits: Edit[] = [];
  const textAt = ({ start, end }: Span): string => markdown.slice(start, end);
  const links = [...findLinks(prose)];
  const longUrls = new Set<number>();
  for (const [at, link] of links.entries()) {
    const { start, end } = link;
    // Any number of links can share one definition, so a very long one is read only once.
    if (longUrls.has(link.url.start)) continue;
    if (link.url.end - link.url.start > 2000) longUrls.add(link.url.start);
    const url = unescapeMarkdown(textAt(link.url).replace(/^<|>$/g, ''));
    if (url === '') continue;
    if (!link.isImage) {
      const target = await resolver.link(url);
      if (target) edits.push({ ...link.url, text: escapeLinkUrl(target) });
      // A link whose words are the file's old address gets its name instead.
      if (target?.startsWith('/files/') && unescapeMarkdown(textAt(link.label)) === url)
        edits.push({ ...link.label, text: textAt(link.label).replace(/^.*\//, '') });
      continue;
    }
    const isVideo = video.test(withoutQuery(url));
    const result = await resolver.embed(url, isVideo);
    if ('path' in result)
      edits.push(isVideo ? { start, end, text: toVideo(result.path) } : { ...link.url, text: result.path });
    if ('path' in result || !result.isRemote) continue;
    const label = textAt(link.label).trim() || (isVideo ? 'Video' : 'Image');
    const outer = links[at + 1];
    if (outer && outer.start < start) {
      // Links cannot be nested, so the link to the image goes after the link that contained it.
      edits.push({ start, end, text: label });
      edits.push({ start: outer.end, end: outer.end, text: ` ([image](${escapeLinkUrl(url)}))` });
    } else edits.push({ start, end, text: `[${label}](${escapeLinkUrl(url)})` });
  }
  return edits;
}

function replaceAttribute(markdown: string, { start, end }: Span, name: string, value: string): Edit {
  const attribute = new RegExp(`(\\s${name}\\s*=\\s*)(?:"[^"]*"|'[^']*'|[^\\s>]+)`, 'i');
  const text = markdown
    .slice(start, end)
    .replace(attribute, (_old, key: string) => `${key}"${escapeHtml(value)}"`);
  return { start, end, text };
}

async function rewriteElement(
  markdown: string,
  element: Element,
  resolver: Resolver,
): Promise<Edit | undefined> {
  const { name, attributes, open, start, end } = element;
  const url = attributes.get(name === 'a' ? 'href' : 'src');
  if (!open || !url || !['a', 'img', 'video'].includes(name) || isExploit(element)) return undefined;
  if (name === 'a') {
    const target = await resolver.link(url);
    return target ? replaceAttribute(markdown, open, 'href', target) : undefined;
  }
  const isVideo = name === 'video';
  const result = await resolver.embed(url, isVideo);
  if ('path' in result) return replaceAttribute(markdown, open, 'src', result.path);
  if (!result.isRemote) return undefined;
  // The link is written as HTML, because Markdown is not parsed inside an HTML block.
  const label = attributes.get('alt') || (isVideo ? 'Video' : 'Image');
  return { start, end, text: `<a href="${escapeHtml(url)}">${escapeHtml(label)}</a>` };
}

/** Points local images, videos and linked files at their stored copies, and turns remote ones into links. */
export async function rewriteAssets(markdown: string, context: Context): Promise<string> {
  if (!/\]|<(a|img|video)\s/i.test(markdown)) return markdown;
  const prose = maskCode(markdown);
  const resolver = new Resolver(context);
  const edits = await rewriteLinks(markdown, prose, resolver);
  for (const element of findElements(prose)) {
    const edit = await rewriteElement(markdown, element, resolver);
    if (edit) edits.push(edit);
  }
  return applyEdits(markdown, edits);
}

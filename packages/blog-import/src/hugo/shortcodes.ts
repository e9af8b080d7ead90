import {
  escapeHtml,
  escapeLinkUrl,
  escapeText,
  toFencedBlockAt,
  toHtmlCodeBlock,
} from '../content/markdown-code';
import { leaveOut, toLink, translateTags, type Template } from '../static-site/translate-tags';

const shortcodePattern =
  /\{\{([<%])\/\*(?:(?!\{\{[<%]\/\*).){0,2000}?\*\/[>%]\}\}|\{\{[<%](?:(?!\{\{[<%]).){0,2000}?[>%]\}\}/gs;

function unescapeShortcodes(text: string): string {
  return text.replace(/(\{\{[<%])\/\*((?:(?!\{\{[<%]\/\*).){0,2000}?)\*\/([>%]\}\})/gs, '$1$2$3');
}

/** Maps named arguments by name and the others by position. The shortcode's own name is at position 0. */
function parseArguments(tag: string): Map<string | number, string> {
  const matches = tag.slice(3, -3).matchAll(/(?:\b(\w+)\s*=\s*)?(?:"((?:[^"\\]|\\.)*)"|`([^`]*)`|(\S+))/g);
  return new Map(
    [...matches].map(([, name, inQuotes, raw, bare], at) => [
      name?.toLowerCase() ?? at,
      inQuotes?.replaceAll('\\"', '"') ?? raw ?? bare ?? '',
    ]),
  );
}

function translateFigure(values: Map<string | number, string>, isHtml: boolean): string | undefined {
  const source = values.get('src');
  const link = values.get('link');
  if (!source) return undefined;
  const alt = values.get('alt') ?? values.get('caption') ?? values.get('title') ?? '';
  const caption = ['title', 'caption', 'attr'].flatMap((name) => values.get(name) || []).join(' ');
  if (isHtml)
    return `<img src="${escapeHtml(source)}" alt="${escapeHtml(alt)}"><p>${escapeHtml(caption)}</p>`;
  const image = `![${escapeText(alt)}](${escapeLinkUrl(source)})`;
  return (link ? `[${image}](${escapeLinkUrl(link)})` : image) + (caption ? `\n\n${caption}` : '');
}

/** Hugo's own `comment`, and the shortcodes with which themes hide or encrypt a part of a post. */
const hidingShortcode = /^(comment|hidden|private|protected|secret|(hugo-)?encrypt(ed|or)?)$/;

/** Gives the address of what one of Hugo's own shortcodes embeds. */
function findEmbeddedUrl(values: Map<string | number, string>): string | undefined {
  const first = values.get(1);
  const second = values.get(2);
  const id = values.get('id') ?? second ?? first;
  const urls: Record<string, string | undefined> = {
    youtube: `https://www.youtube.com/watch?v=${values.get('id') ?? first}`,
    vimeo: `https://vimeo.com/${values.get('id') ?? first}`,
    instagram: `https://www.instagram.com/p/${values.get('id') ?? first}/`,
    gist: second && `https://gist.github.com/${first}/${second}`,
    ...Object.fromEntries(['tweet', 'twitter', 'x'].map((name) => [name, `https://x.com/i/status/${id}`])),
  };
  const name = values.get(0) ?? '';
  return id && Object.hasOwn(urls, name) ? urls[name] : undefined;
}

export function translateShortcodes(template: Template): Promise<string> {
  return translateTags(template, shortcodePattern, async (tag) => {
    if (tag.text.startsWith('/*', 3)) return unescapeShortcodes(tag.text);
    if (tag.isInCode) return undefined;
    const values = parseArguments(tag.text);
    const name = values.get(0);
    if (hidingShortcode.test(name ?? ''))
      return leaveOut(
        tag,
        new RegExp(`\\{\\{[<%]\\s*(?:${name}(?![\\w-])|(/)\\s*${name}\\s*[>%]\\}\\})`, 'g'),
      );
    // Themes have these to let HTML through, which needs no help here.
    if (/^\/?(raw-?html|unsafe)$/.test(name ?? '')) return '';
    const embedded = findEmbeddedUrl(values);
    if (embedded) return toLink(embedded);
    if (name === 'figure') return translateFigure(values, template.isHtml);
    if (name === 'ref' || name === 'relref') {
      const [page = '', anchor] = (values.get('path') ?? values.get(1) ?? '').split('#');
      const url = page === '' ? '' : await template.findOldUrl(page);
      return url === undefined || anchor === undefined ? url : `${url}#${anchor}`;
    }
    const block = name === 'highlight' ? tag.readUntil(/\{\{[<%]\s*\/\s*highlight\s*[>%]\}\}/g) : undefined;
    if (!block) return undefined;
    const code = unescapeShortcodes(block.inner);
    const language = values.get(1) ?? '';
    return {
      text: template.isHtml
        ? toHtmlCodeBlock(code, language)
        : toFencedBlockAt(template.text, tag.start, block.end, code, language),
      end: block.end,
    };
  });
}

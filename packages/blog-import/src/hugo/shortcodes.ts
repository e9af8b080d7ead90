import { codeAsHtml, destination, escapeHtml, escapeText, fencedAt } from '../content/markdown-code';
import { translateTags, type Template } from '../static-site/translate-tags';

const tags =
  /\{\{([<%])\/\*(?:(?!\{\{[<%]\/\*).){0,2000}?\*\/[>%]\}\}|\{\{[<%](?:(?!\{\{[<%]).){0,2000}?[>%]\}\}/gs;

function unescaped(text: string): string {
  return text.replace(/(\{\{[<%])\/\*(.{0,2000}?)\*\/([>%]\}\})/gs, '$1$2$3');
}

/** Named arguments by their names, and the others by position, with the shortcode's own name at 0. */
function argumentsOf(tag: string): Map<string | number, string> {
  const matches = tag.slice(3, -3).matchAll(/(?:(\w+)\s*=\s*)?(?:"((?:[^"\\]|\\.)*)"|`([^`]*)`|(\S+))/g);
  return new Map(
    [...matches].map(([, name, inQuotes, raw, bare], at) => [
      name?.toLowerCase() ?? at,
      inQuotes?.replaceAll('\\"', '"') ?? raw ?? bare ?? '',
    ]),
  );
}

function figure(values: Map<string | number, string>, isHtml: boolean): string | undefined {
  const [source, link] = [values.get('src'), values.get('link')];
  if (!source) return undefined;
  const alt = values.get('alt') ?? values.get('caption') ?? values.get('title') ?? '';
  const caption = ['title', 'caption', 'attr'].flatMap((name) => values.get(name) || []).join(' ');
  if (isHtml)
    return `<img src="${escapeHtml(source)}" alt="${escapeHtml(alt)}"><p>${escapeHtml(caption)}</p>`;
  const image = `![${escapeText(alt)}](${destination(source)})`;
  return (link ? `[${image}](${destination(link)})` : image) + (caption ? `\n\n${caption}` : '');
}

export function translateShortcodes(template: Template): Promise<string> {
  return translateTags(template, tags, async (tag) => {
    if (tag.text.startsWith('/*', 3)) return unescaped(tag.text);
    if (tag.isInCode) return undefined;
    const values = argumentsOf(tag.text);
    const name = values.get(0);
    if (name === 'figure') return figure(values, template.isHtml);
    if (name === 'ref' || name === 'relref') {
      const [page = '', anchor] = (values.get('path') ?? values.get(1) ?? '').split('#');
      const url = page === '' ? '' : await template.urlOf(page);
      return url === undefined || anchor === undefined ? url : `${url}#${anchor}`;
    }
    const block = name === 'highlight' ? tag.upTo(/\{\{[<%]\s*\/\s*highlight\s*[>%]\}\}/g) : undefined;
    if (!block) return undefined;
    const [code, language] = [unescaped(block.inner), values.get(1) ?? ''];
    return {
      text: template.isHtml
        ? codeAsHtml(code, language)
        : fencedAt(template.text, tag.start, block.end, code, language),
      end: block.end,
    };
  });
}

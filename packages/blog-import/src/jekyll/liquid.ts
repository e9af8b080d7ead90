import { createNextFinder } from '../content/find-next';
import { toFencedBlockAt, toHtmlCodeBlock } from '../content/markdown-code';
import { leaveOut, toLink, translateTags, type Template } from '../static-site/translate-tags';

const liquidPattern =
  /\{\{ ?(["'])[{%}]{1,2}\1 ?\}\}|\{%(?:(?!\{%).){0,2000}?%\}|\{\{(?:(?!\{[{%]).){0,2000}?\}\}/gs;
const rawTags = /\{%-?\s*(?:end)?raw\s*-?%\}/g;
const endTagPattern = (name: string): RegExp => new RegExp(`\\{%-?\\s*end${name}\\s*-?%\\}`, 'g');
const blockTags = (name: string): RegExp =>
  new RegExp(`\\{%-?\\s*(?:${name}\\b|(end)${name}\\s*-?%\\})`, 'g');

/** Evaluates a `{{ ... }}` expression that builds a URL. It returns undefined for any other expression. */
function evaluateOutput(expression: string, basePath: string, following: string): string | undefined {
  if (expression === 'site.url') return '';
  // Before Jekyll 4 a link tag needed the base path in front of it. The translated link already includes it.
  if (expression === 'site.baseurl') return /^\/?\{%-?\s*(post_url|link)\s/.test(following) ? '' : basePath;
  const [quoted = ''] = /^(?:"[^"]*"|'[^']*')/.exec(expression) ?? [];
  if (!quoted) return undefined;
  const path = quoted.slice(1, -1);
  const filters = expression.slice(quoted.length);
  if (filters.trim() === '') return path;
  if (!/^(\s*\|\s*(relative_url|absolute_url|prepend:\s*site\.(baseurl|url)))+$/.test(filters))
    return undefined;
  return /^https?:/.test(path) ? path : `${basePath}/${path.replace(/^\//, '')}`;
}

export function translateLiquid(template: Template, basePath: string): Promise<string> {
  const { text } = template;
  const endFinders = new Map(
    ['if', 'unless', 'case', 'capture'].map((name) => [name, createNextFinder(text, endTagPattern(name))]),
  );
  return translateTags(template, liquidPattern, async (tag) => {
    const inside = tag.text.slice(2, -2).replace(/^-|-$/g, '').trim();
    const isOutput = tag.text.startsWith('{{');
    const [name, argument = ''] = isOutput ? [] : inside.split(/\s+/);
    if (name === 'raw') {
      const block = tag.readUntil(endTagPattern(name));
      // Raw tags on lines of their own would leave blank lines in a block of code.
      const hasOwnLines =
        text[tag.start - 1] === '\n' && block?.inner.startsWith('\n') && block.inner.endsWith('\n');
      return block && { text: hasOwnLines ? block.inner.slice(1, -1) : block.inner, end: block.end };
    }
    // Jekyll runs Liquid in code too. Other tags there are left alone, because they are nearly always payloads.
    if (tag.isInCode && name !== 'comment' && !/^["'][{%}]+["']$/.test(inside)) return undefined;
    if (isOutput) {
      const following = text.slice(tag.end, tag.end + 30);
      const value = evaluateOutput(inside, basePath, following);
      return value === '' && following.startsWith('/{%') ? { text: '', end: tag.end + 1 } : value;
    }
    if (name === 'post_url' || name === 'link') return template.findOldUrl(inside.slice(name.length).trim());
    if (name?.startsWith('#')) return '';
    if (name === 'gist' && argument) return toLink(`https://gist.github.com/${argument}`);
    // A condition cannot be worked out without the site, and may be what kept its text from readers.
    if (name && endFinders.get(name)?.(tag.end)) return leaveOut(tag, blockTags(name));
    if (name !== 'highlight' && name !== 'comment') return undefined;
    const block = tag.readUntil(endTagPattern(name));
    if (!block) return undefined;
    if (name === 'comment')
      return {
        text: '',
        end: tag.findBlockEnd(blockTags(name)) ?? Infinity,
        note: 'A comment, which readers did not see, stays out.',
      };
    const code = block.inner.replace(rawTags, '').replace(/^\n+/, '').trimEnd();
    return {
      text: template.isHtml
        ? toHtmlCodeBlock(code, argument)
        : toFencedBlockAt(text, tag.start, block.end, code, argument),
      end: block.end,
    };
  });
}

import { linkBareUrls } from '../content/bare-urls';
import { htmlToMarkdown } from '../content/html-to-markdown';
import { maskCharacter, maskCode, maskHtmlCode } from '../content/markdown-code';
import { UnreadablePostError } from '../errors';
import { Fields } from '../fields';
import { checkSourceSize } from '../limits';
import { normalizeNewlines } from '../lines';
import { simplifyCards } from './cards';

/** A block of Ghost's editor. The content of a `rich` block is available only from the post's HTML. */
type Block = { readonly kind: 'markdown'; readonly markdown: string } | { readonly kind: 'empty' | 'rich' };

const emptyBlock: Block = { kind: 'empty' };
const richBlock: Block = { kind: 'rich' };

/** Mobiledoc, the format of Ghost's older editor, gives each type of section a number. */
const textSection = 1;
const cardSection = 10;

function parseDocument(value: unknown): Fields {
  try {
    return new Fields(typeof value === 'string' ? JSON.parse(value) : value);
  } catch {
    return new Fields();
  }
}

const asArray = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

function readMarkdownCard(card: Fields): Block {
  const markdown = card.get('markdown');
  return typeof markdown === 'string' ? { kind: 'markdown', markdown } : emptyBlock;
}

function readLexicalBlocks(document: Fields): Block[] {
  return document
    .group('root')
    .rows('children')
    .map((node) => {
      if (node.text('type') === 'markdown') return readMarkdownCard(node);
      return node.text('type') === 'paragraph' && node.list('children').length === 0 ? emptyBlock : richBlock;
    });
}

function readMobiledocBlocks(document: Fields): Block[] {
  return document
    .list('sections')
    .map(asArray)
    .map(([type, detail, markers]) => {
      if (type === textSection && asArray(markers).every((marker) => asArray(marker)[3] === ''))
        return emptyBlock;
      const [name, card] = type === cardSection ? asArray(document.list('cards')[Number(detail)]) : [];
      return name === 'markdown' || name === 'card-markdown' ? readMarkdownCard(new Fields(card)) : richBlock;
    });
}

/** Returns the author's own Markdown if the post has only Markdown cards, and otherwise converts its HTML. */
export function convertGhostContent(post: Fields): string {
  const lexical = readLexicalBlocks(parseDocument(post.get('lexical')));
  const blocks = lexical.length > 0 ? lexical : readMobiledocBlocks(parseDocument(post.get('mobiledoc')));
  const cards = blocks.flatMap((block) => (block.kind === 'markdown' ? block.markdown : []));
  const isRich = blocks.some((block) => block.kind === 'rich');
  const markdown = isRich ? '' : cards.join('\n\n') || post.text('markdown');
  const html = post.text('html');
  if (isRich && !html)
    throw new UnreadablePostError('The export has no HTML for this post. Save it in Ghost and export again.');
  const text = normalizeNewlines(markdown || html || '').replaceAll('\0', '');
  checkSourceSize(text.length);
  // The export writes `__GHOST_URL__` in place of the blog's own URL.
  const prose = markdown ? maskCode(text) : maskHtmlCode(text);
  const withRelativeUrls = text.replace(/__GHOST_URL__(\/)?/g, (word, _slash, at: number) =>
    prose[at] === maskCharacter ? word : '/',
  );
  return markdown ? linkBareUrls(withRelativeUrls) : htmlToMarkdown(simplifyCards(withRelativeUrls));
}

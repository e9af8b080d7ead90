import { linkBareUrls } from '../content/bare-urls';
import { addHardBreaks } from '../content/hard-breaks';
import { formatFootnotes, htmlToMarkdown } from '../content/html-to-markdown';
import { maskCharacter, maskCode, maskHtmlCode } from '../content/markdown-code';
import { UnreadablePostError } from '../errors';
import { Fields } from '../fields';
import { checkSourceSize } from '../limits';
import { normalizeNewlines, type Report } from '../lines';
import { cleanMarkdown } from '../static-site/clean-markdown';
import { extractFootnotes, simplifyCards } from './cards';
import { removeGatedText } from './gated-text';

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

/** An export without HTML can still be read if the post has only Markdown cards. */
function readMarkdown(post: Fields): string {
  const lexical = readLexicalBlocks(parseDocument(post.get('lexical')));
  const blocks = lexical.length > 0 ? lexical : readMobiledocBlocks(parseDocument(post.get('mobiledoc')));
  if (blocks.some((block) => block.kind === 'rich'))
    throw new UnreadablePostError('The export has no HTML for this post. Save it in Ghost and export again.');
  const cards = blocks.flatMap((block) => (block.kind === 'markdown' ? block.markdown : []));
  return cards.join('\n\n') || (post.text('markdown') ?? '');
}

/** Converts the HTML that Ghost's readers saw. `source` is that HTML, or the Markdown that stood in for it. */
export function convertGhostContent(post: Fields, report: Report): { markdown: string; source: string } {
  const html = post.text('html');
  const text = normalizeNewlines(html ?? readMarkdown(post)).replaceAll('\0', '');
  checkSourceSize(text.length);
  // The export writes `__GHOST_URL__` in place of the blog's own URL.
  const prose = html ? maskHtmlCode(text) : maskCode(text);
  const source = text.replace(/__GHOST_URL__(\/)?/g, (word, _slash, at: number) =>
    prose[at] === maskCharacter ? word : '/',
  );
  if (!html) return { source, markdown: addHardBreaks(linkBareUrls(cleanMarkdown(source, report))) };
  const { body, notes } = extractFootnotes(simplifyCards(removeGatedText(source, report)));
  return { source, markdown: htmlToMarkdown(body, report) + formatFootnotes(notes, report) };
}

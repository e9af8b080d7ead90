import { withUrlsLinked } from '../content/bare-urls';
import { Fields } from '../fields';
import { withPlainCards } from './cards';
import { htmlToMarkdown } from '../content/html-to-markdown';
import { checkSourceSize, Unreadable } from '../limits';
import { withLineFeeds } from '../lines';
import { maskCode, masked, maskHtmlCode } from '../content/markdown-code';

/** A block of the editor's document: Markdown, nothing at all, or something that only the HTML can give. */
type Block = { readonly markdown: string } | 'empty' | 'rich';

function documentOf(value: unknown): Fields {
  try {
    return new Fields(typeof value === 'string' ? JSON.parse(value) : value);
  } catch {
    return new Fields();
  }
}

const items = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

function markdownCard(card: Fields): Block {
  const markdown = card.get('markdown');
  return typeof markdown === 'string' ? { markdown } : 'empty';
}

function lexicalBlocks(document: Fields): Block[] {
  return document
    .group('root')
    .rows('children')
    .map((node) => {
      if (node.text('type') === 'markdown') return markdownCard(node);
      return node.text('type') === 'paragraph' && node.list('children').length === 0 ? 'empty' : 'rich';
    });
}

function mobiledocBlocks(document: Fields): Block[] {
  const [textSection, cardSection] = [1, 10];
  return document
    .list('sections')
    .map(items)
    .map(([type, detail, markers]) => {
      if (type === textSection && items(markers).every((marker) => items(marker)[3] === '')) return 'empty';
      const [name, card] = type === cardSection ? items(document.list('cards')[Number(detail)]) : [];
      return name === 'markdown' || name === 'card-markdown' ? markdownCard(new Fields(card)) : 'rich';
    });
}

/** The author's own Markdown when the post is nothing else, and otherwise Markdown made from its HTML. */
export function ghostContent(post: Fields): string {
  const lexical = lexicalBlocks(documentOf(post.get('lexical')));
  const blocks = lexical.length > 0 ? lexical : mobiledocBlocks(documentOf(post.get('mobiledoc')));
  const cards = blocks.flatMap((block) => (typeof block === 'string' ? [] : block.markdown));
  const isRich = blocks.includes('rich');
  const [markdown, html] = [isRich ? '' : cards.join('\n\n') || post.text('markdown'), post.text('html')];
  if (isRich && !html)
    throw new Unreadable('The export has no HTML for this post. Save it in Ghost and export again.');
  const text = withLineFeeds(markdown || html || '').replaceAll('\0', '');
  checkSourceSize(text.length);
  // The export writes this word for the blog's own address.
  const prose = markdown ? maskCode(text) : maskHtmlCode(text);
  const local = text.replace(/__GHOST_URL__(\/)?/g, (word, _slash, at: number) =>
    prose[at] === masked ? word : '/',
  );
  return markdown ? withUrlsLinked(local) : htmlToMarkdown(withPlainCards(local));
}

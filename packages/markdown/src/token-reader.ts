import type { Token } from 'markdown-it';
import { CodeBlocks } from './code-blocks';
import { draft, DraftBuilder, type Draft } from './tree-builder';
import { Footnotes } from './footnotes';
import { image, link, type ImageSize } from './links';
import { parser } from './parser';
import { addRawBlock, addRawTag } from './raw-html';

const labelOf = (token: Token): string => (typeof token.meta?.label === 'string' ? token.meta.label : '');
const attributeOf = (token: Token, name: string): string => String(token.attrGet(name) ?? '');

function attributesOf(token: Token): Record<string, string> {
  const { style, ...rest } = Object.fromEntries(
    (token.attrs ?? []).map(([name, value]) => [name, String(value)]),
  );
  return style ? { class: style.replace('text-align:', 'align-') } : rest;
}

/** A description that holds a link or an image is kept as typed, or their URLs would be lost. */
function altOf({ children, content }: Token): string {
  if (!children || children.some((child) => child.attrs)) return content;
  return children.map((child) => (child.tag === 'br' ? ' ' : child.content)).join('');
}

class TokenReader {
  private readonly builder = new DraftBuilder();
  private readonly codeBlocks = new CodeBlocks();
  private readonly footnotes: Footnotes;
  private readonly usedDefinitions: Set<string>;
  /** One long definition can be used thousands of times, which would multiply the size of the page. */
  private urlAllowance: number;

  constructor(
    private readonly tokens: Token[],
    private readonly imageSize: ImageSize,
    sourceLength: number,
  ) {
    const inline = tokens.flatMap((token) => token.children ?? []);
    this.footnotes = new Footnotes(inline.filter((token) => token.type === 'footnote_ref').map(labelOf));
    this.usedDefinitions = new Set(inline.filter((token) => token.attrs).map(labelOf));
    this.urlAllowance = 4 * sourceLength + 100_000;
  }

  read(): Draft {
    for (const token of this.tokens) this.block(token);
    const notes = this.footnotes.section();
    if (notes) this.builder.root.children.push(notes);
    return this.builder.root;
  }

  private block(token: Token): void {
    const { builder } = this;
    switch (token.type) {
      case 'inline':
        if (typeof token.meta?.done === 'boolean') builder.add(checkbox(token.meta.done));
        return token.children?.forEach((child, index, all) => this.inline(child, all[index + 1]));
      case 'fence':
      case 'code_block':
        return this.codeBlocks.render(token.content, token.info.trim()).forEach((node) => builder.add(node));
      case 'html_block':
        return this.html(token.content);
      case 'definition':
        if (!this.usedDefinitions.delete(labelOf(token))) builder.add(draft('p', {}, [token.content]));
        return;
      case 'footnote_reference_open': {
        const item = this.footnotes.define(labelOf(token));
        return item ? builder.enter(item) : builder.open(draft('div', {}, [`[^${labelOf(token)}]:`]));
      }
      case 'hr':
        return builder.add(draft('hr'));
      default:
        // The paragraphs of a tight list are hidden.
        if (token.hidden) return;
        return token.nesting === 1 ? builder.open(draft(token.tag, attributesOf(token))) : builder.close();
    }
  }

  private html(source: string): void {
    if (!/^\s*<(script\b|style\b|textarea\b|[!?])/i.test(source)) {
      return addRawBlock(this.builder, source, this.imageSize);
    }
    // Nothing inside these is markup, and a script is unreadable without its line breaks.
    const text = source.trim();
    this.builder.add(draft(text.includes('\n') ? 'pre' : 'p', {}, [text]));
  }

  private inline(token: Token, next: Token | undefined): void {
    const { builder } = this;
    switch (token.type) {
      case 'softbreak':
        return builder.add('\n');
      case 'hardbreak':
        return builder.add(draft('br'));
      case 'code_inline':
        return builder.add(draft('code', {}, [token.content]));
      case 'html_inline':
        return addRawTag(builder, token.content, this.imageSize);
      case 'footnote_ref':
        builder.open(draft('sup', { class: 'footnote-ref' }));
        builder.add(this.footnotes.refer(labelOf(token)));
        return builder.close();
      case 'image': {
        if (!this.affords(token)) return builder.add(altOf(token));
        const element = image(
          attributeOf(token, 'src'),
          altOf(token),
          attributeOf(token, 'title'),
          this.imageSize,
        );
        return element.tag === 'a' ? builder.addImageLink(element) : builder.add(element);
      }
      case 'link_open': {
        if (!this.affords(token)) return builder.open(draft('span'));
        const href = attributeOf(token, 'href');
        builder.open(link(href, attributeOf(token, 'title')), `${href} `);
        if (next?.type === 'link_close') builder.add(href);
        return;
      }
      case 'link_close':
        return builder.close();
      default:
        if (token.nesting === 1) builder.open(draft(token.tag), token.markup);
        else if (token.nesting === -1) builder.close(token.markup);
        else if (token.content) builder.add(token.content);
    }
  }

  private affords(token: Token): boolean {
    if (!labelOf(token)) return true;
    for (const [, value] of token.attrs ?? []) this.urlAllowance -= String(value).length;
    return this.urlAllowance >= 0;
  }
}

function checkbox(done: boolean): Draft {
  const label = done ? 'Done' : 'Not done';
  return draft('input', {
    type: 'checkbox',
    disabled: '',
    ...(done && { checked: '' }),
    'aria-label': label,
  });
}

export function readMarkdown(source: string, imageSize: ImageSize): Draft {
  return new TokenReader(parser.parse(source, {}), imageSize, source.length).read();
}

import type { Token } from 'markdown-it';
import { CodeBlockRenderer } from './code-blocks';
import { Footnotes } from './footnotes';
import { createImage, createLink, type ImageSizeLookup } from './links';
import { parser } from './parser';
import { addRawBlock, addRawTag } from './raw-html';
import { createElement, TreeBuilder, type ParsedElement } from './tree-builder';

const labelOf = (token: Token): string => (typeof token.meta?.label === 'string' ? token.meta.label : '');
const attributeOf = (token: Token, name: string): string => String(token.attrGet(name) ?? '');

function attributesOf(token: Token): Record<string, string> {
  const { style, ...rest } = Object.fromEntries(
    (token.attrs ?? []).map(([name, value]) => [name, String(value)]),
  );
  return style ? { class: style.replace('text-align:', 'align-') } : rest;
}

/** Alt text that holds a link or an image is kept as typed, because their URLs would otherwise be lost. */
function getAltText({ children, content }: Token): string {
  if (!children || children.some((child) => child.attrs)) return content;
  return children.map((child) => (child.tag === 'br' ? ' ' : child.content)).join('');
}

/** Turns markdown-it's flat list of tokens into a tree. */
class TokenReader {
  private readonly builder = new TreeBuilder();
  private readonly footnotes: Footnotes;
  /** This limits the characters that reference links may add, since one long URL can be used thousands of times. */
  private urlBudget: number;

  constructor(
    private readonly tokens: Token[],
    private readonly findImageSize: ImageSizeLookup,
    private readonly codeBlocks: CodeBlockRenderer,
    sourceLength: number,
  ) {
    const inlineTokens = tokens.flatMap((token) => token.children ?? []);
    this.footnotes = new Footnotes(
      inlineTokens.filter((token) => token.type === 'footnote_ref').map(labelOf),
    );
    this.urlBudget = 4 * sourceLength + 100_000;
  }

  read(): ParsedElement {
    for (const token of this.tokens) this.addBlock(token);
    const notes = this.footnotes.toSection();
    if (notes) this.builder.root.children.push(notes);
    return this.builder.root;
  }

  private addBlock(token: Token): void {
    const { builder } = this;
    switch (token.type) {
      case 'inline':
        if (typeof token.meta?.done === 'boolean') builder.add(createCheckbox(token.meta.done));
        return token.children?.forEach((child, index, all) => this.addInline(child, all[index + 1]));
      case 'fence':
      case 'code_block':
        return builder.add(this.codeBlocks.render(token.content, token.info.trim()));
      case 'html_block':
        return this.addHtmlBlock(token.content);
      case 'footnote_reference_open': {
        const item = this.footnotes.startDefinition(labelOf(token));
        return item ? builder.enter(item) : builder.open(createElement('div', {}, [`[^${labelOf(token)}]:`]));
      }
      case 'hr':
        return builder.add(createElement('hr'));
      default:
        // markdown-it marks the paragraph tags of a tight list as hidden.
        if (token.hidden) return;
        return token.nesting === 1
          ? builder.open(createElement(token.tag, attributesOf(token)))
          : builder.close();
    }
  }

  private addHtmlBlock(source: string): void {
    if (!/^\s*<(script\b|style\b|textarea\b|[!?])/i.test(source)) {
      return addRawBlock(this.builder, source, this.findImageSize);
    }
    // A script, style or comment is shown as text. It keeps its line breaks, so that it stays readable.
    const text = source.trim();
    this.builder.add(createElement(text.includes('\n') ? 'pre' : 'p', {}, [text]));
  }

  private addInline(token: Token, next: Token | undefined): void {
    const { builder } = this;
    switch (token.type) {
      case 'softbreak':
        return builder.add('\n');
      case 'hardbreak':
        return builder.add(createElement('br'));
      case 'code_inline':
        return builder.add(createElement('code', {}, [token.content]));
      case 'html_inline':
        return addRawTag(builder, token.content, this.findImageSize);
      case 'footnote_ref':
        builder.open(createElement('sup', { class: 'footnote-ref' }));
        builder.add(this.footnotes.addReference(labelOf(token)));
        return builder.close();
      case 'image': {
        if (!this.spendUrlBudget(token)) return builder.add(getAltText(token));
        const element = createImage(
          attributeOf(token, 'src'),
          getAltText(token),
          attributeOf(token, 'title'),
          this.findImageSize,
        );
        return element.tag === 'a' ? builder.addImageLink(element) : builder.add(element);
      }
      case 'link_open': {
        if (!this.spendUrlBudget(token)) return builder.open(createElement('span'));
        const href = attributeOf(token, 'href');
        builder.open(createLink(href, attributeOf(token, 'title')), `${href} `);
        if (next?.type === 'link_close') builder.add(href);
        return;
      }
      case 'link_close':
        return builder.close();
      default:
        if (token.nesting === 1) builder.open(createElement(token.tag), token.markup);
        else if (token.nesting === -1) builder.close(token.markup);
        else if (token.content) builder.add(token.content);
    }
  }

  /** Returns false once reference links have used up the budget. An inline link costs nothing. */
  private spendUrlBudget(token: Token): boolean {
    if (!labelOf(token)) return true;
    for (const [, value] of token.attrs ?? []) this.urlBudget -= String(value).length;
    return this.urlBudget >= 0;
  }
}

function createCheckbox(done: boolean): ParsedElement {
  const label = done ? 'Done' : 'Not done';
  return createElement('input', {
    type: 'checkbox',
    disabled: '',
    ...(done && { checked: '' }),
    'aria-label': label,
  });
}

export function parseMarkdown(
  source: string,
  findImageSize: ImageSizeLookup,
  codeBlocks = new CodeBlockRenderer(),
): ParsedElement {
  return new TokenReader(parser.parse(source, {}), findImageSize, codeBlocks, source.length).read();
}

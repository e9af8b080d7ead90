import { highlighter } from './languages';
import { createElement, type ParsedElement } from './tree-builder';

// Code beyond these limits is shown without color, so that no post takes long to render.
const maxBlockLength = 50_000;
const maxLineLength = 1_000;
const maxCharactersPerPost = 200_000;
const maxSpansPerPost = 25_000;
const maxSpanDepth = 8;

const entities: Record<string, string> = {
  '&amp;': '&',
  '&lt;': '<',
  '&gt;': '>',
  '&quot;': '"',
  '&#x27;': "'",
};

/** Converts highlight.js's HTML to elements. That HTML holds only spans, text and the five entities above. */
function toElements(html: string, code: string): ParsedElement['children'] {
  const root = createElement('code');
  const stack: ParsedElement[] = [];
  let highlightedText = '';
  for (const [piece] of html.matchAll(/<[^<>]*>|[^<]+/g)) {
    const parent = stack.at(-1) ?? root;
    if (piece === '</span>') stack.pop();
    else if (piece.startsWith('<')) {
      const name = /"(hljs-[\w-]+)/.exec(piece)?.[1];
      const span = name && stack.length < maxSpanDepth ? createElement('span', { class: name }) : parent;
      if (span !== parent) parent.children.push(span);
      stack.push(span);
    } else {
      const text = piece.replace(/&[#\w]+;/g, (escape) => entities[escape] ?? escape);
      parent.children.push(text);
      highlightedText += text;
    }
  }
  // Readers copy and run this code, so it is shown without color if highlighting changed any character.
  return highlightedText === code ? root.children : [code];
}

/** Several grammars take quadratic time over one long line, or over a long stretch with no punctuation. */
function isSlowToHighlight(code: string): boolean {
  return [...code.split('\n'), ...code.split(/[^\w\s]/)].some((run) => run.length > maxLineLength);
}

/** Renders the code blocks of one post, which share the limits on highlighting. */
export class CodeBlockRenderer {
  private remainingSpans = maxSpansPerPost;

  /** @param remainingCharacters how much code may be highlighted */
  constructor(private remainingCharacters = maxCharactersPerPost) {}

  /** Of the info string, only the language is used. A file name or options may follow it. */
  render(code: string, info: string): ParsedElement {
    const name = /^(?:\{\s*\.?)?([\w+#.-]{1,32})(?=[\s{},:]|$)/.exec(info)?.[1]?.toLowerCase() ?? '';
    const content = createElement('code', {}, this.highlight(code, name));
    return createElement('pre', name ? { 'data-language': name } : {}, [content]);
  }

  private highlight(code: string, language: string): ParsedElement['children'] {
    const isWithinLimits =
      code.length <= Math.min(maxBlockLength, this.remainingCharacters) && this.remainingSpans > 0;
    if (!isWithinLimits || !highlighter.getLanguage(language) || isSlowToHighlight(code)) return [code];
    const html = highlighter.highlight(code, { language, ignoreIllegals: true }).value;
    this.remainingCharacters -= code.length;
    this.remainingSpans -= html.split('</span>').length - 1;
    return this.remainingSpans < 0 ? [code] : toElements(html, code);
  }
}

import { draft, type Draft } from './tree-builder';
import { highlighter } from './languages';

const longestBlock = 50_000;
const longestLine = 1_000;
const mostPerPost = 200_000;
const deepestSpan = 8;

const escapes: Record<string, string> = {
  '&amp;': '&',
  '&lt;': '<',
  '&gt;': '>',
  '&quot;': '"',
  '&#x27;': "'",
};

/** highlight.js writes nothing but spans and text with the five escapes above. */
function spansOf(code: string, language: string): Draft['children'] {
  const html = highlighter.highlight(code, { language, ignoreIllegals: true }).value;
  const root = draft('code');
  const stack: Draft[] = [];
  let read = '';
  for (const [piece] of html.matchAll(/<[^>]*>|[^<]+/g)) {
    const parent = stack.at(-1) ?? root;
    if (piece === '</span>') stack.pop();
    else if (piece.startsWith('<')) {
      const name = /"(hljs-[\w-]+)/.exec(piece)?.[1];
      const span = name && stack.length < deepestSpan ? draft('span', { class: name }) : parent;
      if (span !== parent) parent.children.push(span);
      stack.push(span);
    } else {
      const text = piece.replace(/&[#\w]+;/g, (escape) => escapes[escape] ?? escape);
      parent.children.push(text);
      read += text;
    }
  }
  // A reader copies this code and runs it, so color is given up if a grammar changed any of it.
  return read === code ? root.children : [code];
}

/** Several grammars take quadratic time over one long line, or over a long stretch with no punctuation. */
function isSlow(code: string): boolean {
  return [/[^\n]+/g, /[\w\s]+/g].some((run) => code.match(run)?.some((text) => text.length > longestLine));
}

/** The code blocks of one post, which share one allowance of highlighting. */
export class CodeBlocks {
  private allowance = mostPerPost;

  render(code: string, info: string): Draft[] {
    const name = /^[\w+#.-]{1,32}(?=[\s{]|$)/.exec(info)?.[0].toLowerCase() ?? '';
    const highlights =
      code.length <= Math.min(longestBlock, this.allowance) && highlighter.getLanguage(name) && !isSlow(code);
    if (highlights) this.allowance -= code.length;
    const content = draft('code', {}, highlights ? spansOf(code, name) : [code]);
    const block = draft('pre', name ? { 'data-language': name } : {}, [content]);

    // Options such as Hugo's `{linenos=true}` are not prose. Anything else on the fence may be a quotation.
    const rest = info.slice(name.length).trim();
    return /^(\{[\w\s=,"[\]-]*\})?$/.test(rest) ? [block] : [draft('p', {}, [rest]), block];
  }
}

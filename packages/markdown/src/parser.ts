import MarkdownIt, { type MarkdownIt as Parser, type StateCore, type StateInline } from 'markdown-it';
import footnote from 'markdown-it-footnote';
import { blockRules } from './block-rules';
import { urlKind } from './urls';

function matchAt(state: StateInline, sticky: RegExp): RegExpExecArray | undefined {
  sticky.lastIndex = state.pos;
  const match = sticky.exec(state.src);
  return match && sticky.lastIndex <= state.posMax ? match : undefined;
}

/** A script quoted in prose keeps its asterisks and backslashes. */
function quotedScript(state: StateInline, silent: boolean): boolean {
  const match = matchAt(state, /<(script|style)\b(?:(?!<\1\b)[^])*?<\/\1>/iy);
  if (!match) return false;
  if (!silent) state.push('text_special', '', 0).content = match[0];
  state.pos += match[0].length;
  return true;
}

/** The plugin's own rule has no bound on a label, which makes a run of `[^` quadratic. */
function footnoteReference(state: StateInline, silent: boolean): boolean {
  const [whole, label] = matchAt(state, /\[\^([^\s\]]{1,100})\]/y) ?? [];
  const defined = (state.env.footnotes as { refs: Record<string, number> } | undefined)?.refs;
  if (!whole || defined?.[`:${label}`] === undefined) return false;
  if (!silent) Object.assign(state.push('footnote_ref', '', 0), { meta: { label }, content: whole });
  state.pos += whole.length;
  return true;
}

function taskLists({ tokens }: StateCore): void {
  for (const [index, item] of tokens.entries()) {
    const text = tokens[index + 2];
    if (item.type !== 'list_item_open' || tokens[index + 1]?.type !== 'paragraph_open' || !text) continue;
    const mark = /^\[([ xX])\]\s/.exec(text.content)?.[1];
    if (!mark) continue;
    item.attrSet('class', 'task');
    text.meta = { done: mark !== ' ' };
    text.content = text.content.slice('[x]'.length);
  }
}

export const parser: Parser = new MarkdownIt({ html: true, maxNesting: 32 })
  // The plugin's types are written against another major version of markdown-it.
  .use(footnote as unknown as (parser: Parser) => void)
  .use(blockRules)
  // Inline notes would swallow the pattern `^[a-z]`, and the tail discards notes that nothing refers to.
  .disable(['footnote_inline', 'footnote_tail']);

parser.inline.ruler.at('footnote_ref', footnoteReference);
parser.inline.ruler.before('autolink', 'quoted_script', quotedScript);
parser.core.ruler.before('inline', 'task_lists', taskLists);
parser.validateLink = (url) => urlKind(url) !== 'unsafe';
// Decoding would change a quoted payload, and would disguise a punycode host.
parser.normalizeLinkText = (url) => url;

import MarkdownIt, { type MarkdownIt as Parser, type StateBlock } from 'markdown-it';

type BlockRule = (state: StateBlock, start: number, end: number, silent: boolean) => boolean;

/** The library has no getter for one rule, but it lists those that are enabled. */
function builtIn(name: string): BlockRule {
  const { ruler } = new MarkdownIt().block;
  ruler.enableOnly(name);
  const [rule] = ruler.getRules('');
  if (!rule) throw new Error(`markdown-it has no rule named ${name}`);
  return rule;
}

const table = builtIn('table');
const htmlBlock = builtIn('html_block');
const paragraph = builtIn('paragraph');
const reference = builtIn('reference');

function lineAt(state: StateBlock, line: number): string {
  return state.src.slice((state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0), state.eMarks[line]);
}

/** The library discards blocks at its nesting limit, so just short of it they become paragraphs. */
const tooDeep: BlockRule = (state, start, end, silent) =>
  state.level >= state.md.options.maxNesting - 2 && paragraph(state, start, end, silent);

/** The library discards cells beyond the header's count, and a payload with a pipe in it makes such cells. */
const wholeTable: BlockRule = (state, start, end, silent) => {
  // Short rows are padded, so a little text can ask for millions of cells.
  if (state.tokens.length > state.src.length + 100_000) return false;
  const first = state.tokens.length;
  if (!table(state, start, end, silent)) return false;

  let cells: string[] = [];
  let column = 0;
  const tokens = state.tokens.slice(first);
  for (const [index, token] of tokens.entries()) {
    if (token.type === 'tr_open' && token.map) {
      const row = lineAt(state, token.map[0]).trim();
      cells = row.replace(/^\||(?<!\\)\|$/g, '').split(/(?<!\\)\|/);
      column = 0;
    }
    if (token.type !== 'inline') continue;
    if (tokens[index + 2]?.type === 'tr_close') {
      token.content = cells.slice(column).join('|').replaceAll('\\|', '|').trim();
    }
    column += 1;
  }
  return true;
};

const disclosure = /^<\/?(details|summary)[\s>]/i;

/** CommonMark reads raw HTML up to a blank line, which authors often leave out after `<summary>`. */
const htmlOrDisclosure: BlockRule = (state, start, end, silent) => {
  if (silent || !disclosure.test(lineAt(state, start))) return htmlBlock(state, start, end, silent);
  let next = start + 1;
  while (next < end && !state.isEmpty(next) && (state.sCount[next] ?? 0) >= state.blkIndent + 4) next += 1;
  if (!htmlBlock(state, start, next, silent)) return false;
  const token = state.tokens.at(-1);
  if (token) Object.assign(token, { type: 'inline', content: token.content.trim(), children: [] });
  return true;
};

/** A log line such as `[INFO]: started` is a link definition too, so its text is kept in case no link uses it. */
const keptReference: BlockRule = (state, start, end, silent) => {
  if (!reference(state, start, end, silent)) return false;
  const token = state.tokens.at(-1);
  if (token && !silent) {
    token.type = 'definition';
    token.content = state.getLines(start, state.line, state.blkIndent, false).trim();
  }
  return true;
};

export function blockRules({ block: { ruler } }: Parser): void {
  ruler.before('table', 'too_deep', tooDeep);
  ruler.at('table', wholeTable, { alt: ['paragraph', 'reference'] });
  ruler.at('html_block', htmlOrDisclosure, { alt: ['paragraph', 'reference', 'blockquote'] });
  ruler.at('reference', keptReference);
}

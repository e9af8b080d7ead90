import MarkdownIt, { type MarkdownIt as Parser, type StateBlock } from 'markdown-it';

type BlockRule = (state: StateBlock, start: number, end: number, silent: boolean) => boolean;

/** markdown-it has no getter for a single rule, so this enables only that rule and lists the enabled ones. */
function getBuiltInRule(name: string): BlockRule {
  const { ruler } = new MarkdownIt().block;
  ruler.enableOnly(name);
  const [rule] = ruler.getRules('');
  if (!rule) throw new Error(`markdown-it has no rule named ${name}`);
  return rule;
}

const table = getBuiltInRule('table');
const htmlBlock = getBuiltInRule('html_block');
const paragraph = getBuiltInRule('paragraph');

function lineAt(state: StateBlock, line: number): string {
  return state.src.slice((state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0), state.eMarks[line]);
}

/** markdown-it drops blocks at its nesting limit, so blocks near that limit become paragraphs instead. */
const flattenDeepBlocks: BlockRule = (state, start, end, silent) =>
  state.level >= state.md.options.maxNesting - 2 && paragraph(state, start, end, silent);

/**
 * markdown-it drops the cells of a row that exceed the header's count, and a quoted payload with a pipe in it
 * makes such cells. This rule joins them to the row's last cell.
 */
const tableWithExtraCells: BlockRule = (state, start, end, silent) => {
  // Short rows are padded, so without this limit a short text could produce millions of cells.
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
  // A Markdown table must have a header, so an empty one is how to write a table without.
  const head = tokens.slice(1, tokens.findIndex(({ type }) => type === 'thead_close') + 1);
  if (head.every(({ content }) => content === '')) state.tokens.splice(first + 1, head.length);
  return true;
};

const detailsTag = /^<\/?(details|summary)[\s>]/i;

/**
 * CommonMark treats everything up to the next blank line as raw HTML, and authors often leave that line out
 * after `<summary>`. This rule ends the HTML early, so that the Markdown after it is still rendered.
 */
const htmlBlockOrDetailsTag: BlockRule = (state, start, end, silent) => {
  if (silent || !detailsTag.test(lineAt(state, start))) return htmlBlock(state, start, end, silent);
  let next = start + 1;
  while (next < end && !state.isEmpty(next) && (state.sCount[next] ?? 0) >= state.blkIndent + 4) next += 1;
  if (!htmlBlock(state, start, next, silent)) return false;
  const token = state.tokens.at(-1);
  if (token) Object.assign(token, { type: 'inline', content: token.content.trim(), children: [] });
  return true;
};

export function installBlockRules({ block: { ruler } }: Parser): void {
  ruler.before('table', 'too_deep', flattenDeepBlocks);
  ruler.at('table', tableWithExtraCells, { alt: ['paragraph', 'reference'] });
  ruler.at('html_block', htmlBlockOrDetailsTag, { alt: ['paragraph', 'reference', 'blockquote'] });
}

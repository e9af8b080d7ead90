import { maskCode, replaceEnclosed } from '../content/markdown-code';
import { UnreadablePostError } from '../errors';
import { createLineCounter, quoteForReport } from '../lines';

const script =
  /^import\s.*["'];?[ \t]*$|^(?:import\s*\{|export\s+(?:const|default|function)\b).*|<[A-Z][\w.]*(?=[\s/>])/m;

/** Gives the Markdown of an MDX file, with its comments as HTML. A file with a component cannot be read without running it. */
export function fromMdx(mdx: string, firstLine: number): string {
  const markdown = replaceEnclosed(
    mdx,
    [/\{\/\*/g, /\*\/\}/g],
    (comment) => `<!--${comment.slice(3, -3)}-->`,
  );
  const found = script.exec(maskCode(markdown));
  if (!found) return markdown;
  throw new UnreadablePostError(
    `It uses the MDX component or script ${quoteForReport(found[0])}. Write that part as Markdown.`,
    createLineCounter(markdown, firstLine)(found.index),
  );
}

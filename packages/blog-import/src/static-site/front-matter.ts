import { findInvisibleSpace } from '@postern/contracts/invisible-space';
import { parse as parseToml, TomlError } from 'smol-toml';
import { parseDocument, visit } from 'yaml';
import { UnreadablePostError } from '../errors';
import { Fields, isRecord } from '../fields';
import { createLineCounter } from '../lines';

export type Syntax = 'YAML' | 'TOML' | 'JSON';

export interface Page {
  readonly fields: Fields;
  /** This is the text of the front matter, before parsing. */
  readonly head: string;
  readonly body: string;
  readonly bodyLine: number;
}

function parseYaml(text: string, syntaxError: (offset: number) => Error): unknown {
  const document = parseDocument(text, {
    uniqueKeys: false,
    merge: true,
    prettyErrors: false,
    logLevel: 'silent',
  });
  const [error] = document.errors;
  if (error) throw syntaxError(error.pos[0]);
  // Numbers are kept as written, so that the title 1.10 and the tag 007 keep their zeros.
  visit(document, {
    Scalar(_key, node) {
      if (typeof node.value === 'number') node.value = node.source;
    },
  });
  return document.toJS();
}

/** V8's message gives a position or quotes ten characters on each side. With neither, the text ended early. */
function findJsonErrorOffset(text: string, message: string): number {
  const position = /at position (\d+)/.exec(message)?.[1];
  if (position) return Number(position);
  const [, isTruncated, snippet] = /, (\.\.\.)?"(.*)"(?:\.\.\.)? is not valid JSON$/s.exec(message) ?? [];
  return snippet ? text.indexOf(snippet) + (isTruncated ? 10 : 0) : text.trimEnd().length;
}

function blameInvisibleSpace(text: string, subject: string, firstLine: number): Error | undefined {
  const found = findInvisibleSpace(text);
  return (
    found &&
    new UnreadablePostError(`${subject} ${found.problem}.`, createLineCounter(text, firstLine)(found.offset))
  );
}

/** An error leaves out the parser's own message, because that quotes the file, which may hold a secret. */
export function parseData(text: string, syntax: Syntax, subject: string, firstLine = 1): unknown {
  const lineAt = createLineCounter(text, firstLine);
  const syntaxError = (line: number): Error =>
    blameInvisibleSpace(text, subject, firstLine) ??
    new UnreadablePostError(`${subject} is not valid ${syntax}. Mend it.`, line);
  try {
    if (syntax === 'YAML') return parseYaml(text, (offset) => syntaxError(lineAt(offset)));
    return syntax === 'TOML' ? parseToml(text) : JSON.parse(text);
  } catch (error) {
    if (error instanceof UnreadablePostError) throw error;
    if (error instanceof TomlError) throw syntaxError(firstLine + error.line - 1);
    // YAML gets here by an alias that leads nowhere, or by nesting that overflows the stack.
    throw syntaxError(lineAt(syntax === 'JSON' ? findJsonErrorOffset(text, String(error)) : 0));
  }
}

function findJsonEnd(text: string): number {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(/"(?:[^"\\\n]|\\.)*"?|[{}]/g)) {
    if (token === '{') depth += 1;
    if (token === '}' && --depth === 0) return index + 1;
  }
  return text.length;
}

export function splitFrontMatter(text: string): Page {
  const lineAt = createLineCounter(text);
  const page = (data: unknown, end: number): Page => ({
    fields: new Fields(data),
    head: text.slice(0, end),
    body: text.slice(end),
    bodyLine: lineAt(end),
  });
  if (/^\s*\{\s*"/.test(text)) {
    const end = findJsonEnd(text);
    return page(parseData(text.slice(0, end), 'JSON', 'The front matter'), end);
  }
  const [opening, fence] = /^\s*(---|\+\+\+)[ \t]*\n/.exec(text) ?? [];
  if (!opening) return page({}, 0);
  const rest = text.slice(opening.length);
  const closing = (
    fence === '---' ? /(?<=^|\n)(---|\.\.\.)[ \t]*(\n|$)/ : /(?<=^|\n)\+\+\+[ \t]*(\n|$)/
  ).exec(rest);
  if (!closing) throw new UnreadablePostError(`The front matter never ends. Close it with ${fence}.`, 1);
  const syntax = fence === '---' ? 'YAML' : 'TOML';
  const data = parseData(rest.slice(0, closing.index), syntax, 'The front matter', lineAt(opening.length));
  if (data !== null && !isRecord(data))
    throw (
      blameInvisibleSpace(rest.slice(0, closing.index), 'The front matter', lineAt(opening.length)) ??
      new UnreadablePostError(
        'The front matter has no fields. Write each as name: value.',
        lineAt(opening.length),
      )
    );
  return page(data, opening.length + closing.index + closing[0].length);
}

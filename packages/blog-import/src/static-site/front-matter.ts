import { parse as parseToml, TomlError } from 'smol-toml';
import { parseDocument, visit } from 'yaml';
import { Fields, isRecord } from '../fields';
import { Unreadable } from '../limits';
import { lineCounter } from '../lines';

export type Syntax = 'YAML' | 'TOML' | 'JSON';

export interface Page {
  readonly fields: Fields;
  /** The front matter as it is written. */
  readonly head: string;
  readonly body: string;
  readonly bodyLine: number;
}

function parseYaml(text: string, broken: (offset: number) => Error): unknown {
  const document = parseDocument(text, { uniqueKeys: false, merge: true, logLevel: 'silent' });
  const [error] = document.errors;
  if (error) throw broken(error.pos[0]);
  // The title 1.10 and the tag 007 are not numbers.
  visit(document, {
    Scalar(_key, node) {
      if (typeof node.value === 'number') node.value = node.source;
    },
  });
  try {
    return document.toJS();
  } catch {
    throw broken(0);
  }
}

/** V8 gives a position, or quotes the ten characters on each side, or has reached the end. */
function jsonErrorOffset(text: string, message: string): number {
  const position = /at position (\d+)/.exec(message)?.[1];
  if (position) return Number(position);
  const [, cut, around] = /, (\.\.\.)?"(.*)"(?:\.\.\.)? is not valid JSON$/s.exec(message) ?? [];
  return around ? text.indexOf(around) + (cut ? 10 : 0) : text.trimEnd().length;
}

/** The parser's own message is left out: it quotes the file, which may hold a key. */
export function parseData(text: string, syntax: Syntax, what: string, firstLine = 1): unknown {
  const lineAt = lineCounter(text, firstLine);
  const broken = (line: number): Error => new Unreadable(`${what} is not valid ${syntax}. Mend it.`, line);
  if (syntax === 'YAML') return parseYaml(text, (offset) => broken(lineAt(offset)));
  try {
    return syntax === 'TOML' ? parseToml(text) : JSON.parse(text);
  } catch (error) {
    if (error instanceof TomlError) throw broken(firstLine + error.line - 1);
    throw broken(lineAt(jsonErrorOffset(text, String(error))));
  }
}

function jsonEnd(text: string): number {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(/"(?:[^"\\\n]|\\.)*"?|[{}]/g)) {
    if (token === '{') depth += 1;
    if (token === '}' && --depth === 0) return index + 1;
  }
  return text.length;
}

export function splitFrontMatter(text: string): Page {
  const lineAt = lineCounter(text);
  const page = (data: unknown, end: number): Page => ({
    fields: new Fields(data),
    head: text.slice(0, end),
    body: text.slice(end),
    bodyLine: lineAt(end),
  });
  if (/^\s*\{\s*"/.test(text)) {
    const end = jsonEnd(text);
    return page(parseData(text.slice(0, end), 'JSON', 'The front matter'), end);
  }
  const [opening, fence] = /^\s*(---|\+\+\+)[ \t]*\n/.exec(text) ?? [];
  if (!opening) return page({}, 0);
  const rest = text.slice(opening.length);
  const closing = (
    fence === '---' ? /(?<=^|\n)(---|\.\.\.)[ \t]*(\n|$)/ : /(?<=^|\n)\+\+\+[ \t]*(\n|$)/
  ).exec(rest);
  if (!closing) throw new Unreadable(`The front matter never ends. Close it with ${fence}.`, 1);
  const syntax = fence === '---' ? 'YAML' : 'TOML';
  const data = parseData(rest.slice(0, closing.index), syntax, 'The front matter', lineAt(opening.length));
  if (data !== null && !isRecord(data))
    throw new Unreadable(
      'The front matter has no fields. Write each as name: value.',
      lineAt(opening.length),
    );
  return page(data, opening.length + closing.index + closing[0].length);
}

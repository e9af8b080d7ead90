import { normalizeNewlines } from '@postern/blog-import/lines';
import { decodeInPieces } from '@postern/contracts/decode-text';
import { FileProblem } from '../file-problem';
import { delimiters, parseRows, type Row } from './csv-rows';
import { isKnownHeader } from './headers';

const maxRowLength = 1_000_000;

/** A byte order mark in the middle is left from joining two files. */
const clean = (text: string): string => normalizeNewlines(text).replaceAll('\uFEFF', '');

/** The separator is the one that brings out the most known headers, or else the most cells. */
function chooseDelimiter(text: string): string {
  const lines = text.split('\n', 30);
  const score = (delimiter: string): number => {
    const rows = lines.map((line) =>
      line.split(delimiter, 1000).map((cell) => cell.replaceAll('"', '').trim()),
    );
    const known = Math.max(
      ...rows.map((cells) => (cells.length > 1 ? cells.filter(isKnownHeader).length : 0)),
    );
    return known * 1e6 + (rows.find((cells) => cells.length > 1)?.length ?? 0);
  };
  return /^"?sep=([^\n"])/i.exec(text)?.[1] ?? delimiters.toSorted((a, b) => score(b) - score(a))[0] ?? ',';
}

/** The parser lets a stray quote run on to the next one, and so takes whole rows for one cell. */
function checkQuotes({ line, cells }: Row, delimiter: string): void {
  const hasSwallowedRows = (cell: string): boolean =>
    cell.startsWith('"') && cell.includes('\n') && cell.split(delimiter).length >= cells.length;
  if (cells.some(hasSwallowedRows)) throw new FileProblem('A quoted cell is not closed', line);
}

/** Yields the rows a few at a time, so that a large file is never in memory as one text. */
export function* readCsv(bytes: Uint8Array): Generator<Row[]> {
  let delimiter: string | undefined;
  let line = 1;
  let rest = '';
  const take = (text: string, hasMore: boolean): Row[] => {
    delimiter ??= chooseDelimiter(text);
    const { rows, nextLine } = parseRows(text, delimiter, line, hasMore);
    for (const row of rows) checkQuotes(row, delimiter);
    const unparsed = text.split('\n').slice(nextLine - line);
    rest = unparsed.join('\n') + rest;
    line = nextLine;
    return rows.filter((row) => row.line > 1 || !/^sep=/i.test(row.cells[0] ?? ''));
  };
  for (const piece of decodeInPieces(bytes)) {
    const text = rest + piece;
    // The cut is never between the two characters of a Windows line end.
    const end = Math.max(text.lastIndexOf('\n'), text.slice(0, -1).lastIndexOf('\r')) + 1;
    rest = text.slice(end);
    if (end > 0) yield take(clean(text.slice(0, end)), true);
    if (rest.length > maxRowLength)
      throw new FileProblem('This row is longer than 1 MB, or has a quoted cell that is not closed', line);
  }
  yield take(clean(rest), false);
}

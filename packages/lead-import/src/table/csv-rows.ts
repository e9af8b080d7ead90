import { CsvError, parse, type Info } from '#csv-parse';
import { FileProblem } from '../file-problem';

export interface Row {
  readonly line: number;
  readonly cells: string[];
}

export const delimiters = [',', ';', '\t', '|'];

/** A spreadsheet would run a cell that starts like this. One apostrophe is put in front, and taken off when reading. */
const formulaStart = /^'*[=+\-@＝＋－＠]/;

export function escapeFormula(cell: string): string {
  return formulaStart.test(cell) ? `'${cell}` : cell;
}

function unescapeFormula(cell: string): string {
  return cell.startsWith("'") && formulaStart.test(cell) ? cell.slice(1) : cell;
}

/**
 * Parses text that has plain line feeds.
 * @param hasMore says that the text is only a piece, so that its last quote may close in the next piece
 * @returns the rows, and the number of the first line that is not in them
 */
export function parseRows(
  text: string,
  delimiter: string,
  firstLine: number,
  hasMore = false,
): { rows: Row[]; nextLine: number } {
  const rows: Row[] = [];
  let nextLine = firstLine;
  const collect = (cells: string[], { lines }: Info): null => {
    rows.push({ line: nextLine, cells: cells.map((cell) => unescapeFormula(cell.trim())) });
    nextLine = firstLine + lines;
    return null;
  };
  try {
    parse(text, { delimiter, trim: true, relax_column_count: true, relax_quotes: true, on_record: collect });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    if (!hasMore || error.code !== 'CSV_QUOTE_NOT_CLOSED')
      throw new FileProblem('A quoted cell is not closed, or has text after its closing quote', nextLine);
  }
  return { rows, nextLine };
}
